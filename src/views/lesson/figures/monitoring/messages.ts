import { defineCatalogue } from '../../../i18n/catalogue';

export const useMonitoringText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
