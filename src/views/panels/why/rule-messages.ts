import { defineCatalogue } from '../../i18n/catalogue';

export const useRuleText = defineCatalogue({
  en: () => import('./rule-messages.en'),
  ja: () => import('./rule-messages.ja'),
});
