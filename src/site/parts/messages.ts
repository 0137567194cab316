import { defineCatalogue } from '../../views/i18n/catalogue';

export const usePartText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
