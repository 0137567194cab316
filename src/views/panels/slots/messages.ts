import { defineCatalogue } from '../../i18n/catalogue';

export const useSlotText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
