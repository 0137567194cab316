import { defineCatalogue } from '../../../i18n/catalogue';

export const useBusTrafficText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
