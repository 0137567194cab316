import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  panels: 'パネル',
  nodes: 'ノード',
} satisfies Translation<typeof en>;
