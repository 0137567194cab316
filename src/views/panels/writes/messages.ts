import { defineCatalogue } from '../../i18n/catalogue';

export const useWritesText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
