import { defineCatalogue } from '../../i18n/catalogue';

export const useClientsText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
