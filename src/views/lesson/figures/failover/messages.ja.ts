import type { Translation } from '../../../i18n/format';
import type en from './messages.en';

export default {
  jitter: 'ネットワークのジッター',
  milliseconds: '{ms} ms',
  seconds: '{seconds} 秒',
  timeout: 'ノードタイムアウト',
  crash: '本物のクラッシュでの停止',
  needless: 'クラッシュのない 1 分間での停止',
  running: '実行中…',
  timeoutNote:
    'マスター 3 台とレプリカ 3 台を、この場でシミュレーションしています。クラッシュの値は、良好なネットワークでの 3 回の中央値です。',
  masters: 'マスター数（レプリカは各 1 台）',
  grid: '同時に停止するとクラスターが止まるノードの組',
  master: 'マスター',
  replica: 'レプリカ',
  stops: '{a} と {b} を失うとクラスターは止まります。この実行を開く',
  recovers: '{a} と {b} を失ってもクラスターは動き続けます。この実行を開く',
  measured: '{pairs} 組中 {stopping} 組で停止（{percent}%）',
  formula: '式 1 / (2N − 1) では {percent}% です。',
  gridNote: '✕ は停止、✓ は継続を表します。マスを選ぶと、その実行をサンドボックスで開きます。',
} satisfies Translation<typeof en>;
