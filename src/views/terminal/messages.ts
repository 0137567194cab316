import { defineCatalogue } from '../i18n/catalogue';

export const useTerminalText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
