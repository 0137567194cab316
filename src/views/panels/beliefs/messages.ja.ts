import type { Translation } from '../../i18n/format';
import type en from './messages.en';

export default {
  table: '各ノードから見た他のノードの状態',
  help: '各行が 1 台のノードの見方です。押すとステージもその見方になります。1/2 は、FAIL に必要なマスター 2 台のうち 1 台が報告済みという意味です。',
  helpCompact:
    '各行が 1 台のノードの見方です。枠付きは PFAIL (数字は報告数)、× は FAIL (報告が {quorum} 件必要)、– は未認識です。',
  huge: '列には疑われているノードだけを表示します ({doubted} 台中 {count} 台)。',
  noNodes: 'ノードはまだありません。',
  doubtedOnly: '疑われているノードのみ',
  believer: '見る側',
  state: '状態',
  epoch: 'エポック',
  viewAs: '{node} から見る',
  master: 'マスター',
  replica: 'レプリカ',
  paused: '一時停止',
  stopped: '停止中',
  ok: 'ok',
  pfail: 'PFAIL',
  fail: 'FAIL',
  handshake: 'ハンドシェイク中',
  unknown: '未認識',
  myself: '自分自身',
  tally: '{opinion}、報告は必要な {quorum} 件中 {reports} 件',
} satisfies Translation<typeof en>;
