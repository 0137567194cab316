import type { LINK_ERRORS_EN } from './link.en';

export const LINK_ERRORS_JA: Record<keyof typeof LINK_ERRORS_EN, string> = {
  'link.cutOff':
    'リンクが途中で切れています。全体をコピーし直すか、ファイルで送ってもらってください。',
  'link.corrupt':
    'リンクが壊れているか、このラボのものではありません。送り直してもらってください。',
  'link.newer':
    'このリンクは新しいバージョンのラボで作られています。ページを再読み込みして更新してください。',
  'link.tooLarge': 'リンクに入れられるのは {limit} バイトまでです。',
};
