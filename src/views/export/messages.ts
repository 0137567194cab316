import { defineCatalogue } from '../i18n/catalogue';

export const useExportText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
