import { defineCatalogue } from '../i18n/catalogue';

export const useLessonText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
