import type { Translation } from '../../../i18n/format';
import type en from './messages.en';

export default {
  nodes: 'ノード数',
  timeout: 'ノードタイムアウト',
  slots: 'スロット数（実際は 16384）',
  seconds: '{seconds} 秒',
  heartbeat: 'ハートビート 1 通: {bytes:number} バイト',
  bitmapBytes: 'スロットのビットマップ',
  gossipBytes: 'ゴシップ',
  otherBytes: '送信元の情報',
  chart: 'ノード数と、アイドル時の 1 ノードの送信量',
  estimate: '推定値',
  ceiling: 'ゴシップで ping を省けない場合',
  pings: '1 ノードの毎秒の ping',
  perNode: '1 ノードの送信量',
  total: 'クラスター全体',
  share: '全台マスター時のスロット数',
  uneven: '{fewest} か {most}（+{percent}%）',
  note: '両軸とも対数です。推定値は計算式によるもので、40 ノードまではシミュレーターとの差が 30% 以内（多くは低め）です。TCP のオーバーヘッドは含みません。',
} satisfies Translation<typeof en>;
