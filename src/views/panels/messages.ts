import { defineCatalogue } from '../i18n/catalogue';

export const usePanelTitles = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
