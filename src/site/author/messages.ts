import { defineCatalogue } from '../../views/i18n/catalogue';

export const useAuthorText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
