import { defineCatalogue } from '../../views/i18n/catalogue';

export const useCourseText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
