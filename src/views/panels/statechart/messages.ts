import { defineCatalogue } from '../../i18n/catalogue';

export const useChartText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
