import { defineCatalogue } from '../../views/i18n/catalogue';

export const useSandboxText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
