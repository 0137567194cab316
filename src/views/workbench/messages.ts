import { defineCatalogue } from '../i18n/catalogue';

export const useWorkbenchText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
