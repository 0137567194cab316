import { defineCatalogue } from '../../../i18n/catalogue';

export const useShardingText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});
