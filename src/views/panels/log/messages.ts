import { defineCatalogue } from '../../i18n/catalogue';

export const useLogText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
