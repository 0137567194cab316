import { defineCatalogue } from '../../i18n/catalogue';

export const useWhyText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
