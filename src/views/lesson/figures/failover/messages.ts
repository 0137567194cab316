import { defineCatalogue } from '../../../i18n/catalogue';

export const useFailoverFigureText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
