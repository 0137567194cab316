import { defineCatalogue } from '../../i18n/catalogue';

export const useBeliefText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
