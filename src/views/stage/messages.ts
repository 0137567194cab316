import { defineCatalogue } from '../i18n/catalogue';

export const useStageText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
