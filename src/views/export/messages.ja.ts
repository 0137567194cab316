import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  stage: 'ステージ',
  sequence: 'シーケンス図',
  statechart: 'ステートチャート',
  save: '{picture}を {format} で保存',
  noPng: 'このページでは PNG を作成できません。SVG で保存してください。',
} satisfies Translation<typeof en>;
