import { defineCatalogue } from '../../views/i18n/catalogue';

export const useClassroomText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
