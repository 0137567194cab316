import { defineCatalogue } from '../i18n/catalogue';

export const useWidgetText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
