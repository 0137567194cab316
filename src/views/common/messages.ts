import { defineCatalogue } from '../i18n/catalogue';

export const useCommonText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
