import { defineCatalogue } from '../../i18n/catalogue';

export const useFigureText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
