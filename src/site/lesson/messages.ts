import { defineCatalogue } from '../../views/i18n/catalogue';

export const useLessonPageText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
