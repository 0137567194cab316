import { defineCatalogue } from '../i18n/catalogue';

export const useNarrationText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
