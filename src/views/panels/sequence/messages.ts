import { defineCatalogue } from '../../i18n/catalogue';

export const useSequenceText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
