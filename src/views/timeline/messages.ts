import { defineCatalogue } from '../i18n/catalogue';

export const useTimelineText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
