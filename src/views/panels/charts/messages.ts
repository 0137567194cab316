import { defineCatalogue } from '../../i18n/catalogue';

export const useChartsText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
