import { defineCatalogue } from '../i18n/catalogue';

export const useSceneText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
