import type { Translation } from '../../views/i18n/format';
import type en from './messages.en';

export default {
  title: 'Redis Cluster\u00a0を、壊して学ぶ',
  lead: 'このページの中でクラスターがまるごと動いています。マスターを止め、ネットワークを切り、スロットを動かしてみましょう。巻き戻せば、結果を決めたメッセージを 1 つずつ確かめられます。',
  startCourse: 'コースを始める',
  openSandbox: 'サンドボックスを開く',
  noSetup: 'インストールもアカウントも不要です。',
  demo: 'フェイルオーバーの実演',
  demoHint:
    '録画ではなく、その場で動くシミュレーションです。ノードを選ぶと、自分で障害を起こせます。',
  questions: '最初の 3 つの疑問',
  'hash-tags.title': '`MGET` が 2 つのキーを拒むのはなぜ？',
  'hash-tags.text':
    'キーは必ず 16384 個のスロットのどれかに属します。ハッシュタグを使うと、同じスロットに入れるキーを選べます。',
  'moved-vs-ask.title': '`MOVED` と `ASK` の違いは？',
  'moved-vs-ask.text':
    'キーを 1 つずつ移しながら、クライアントが一方のリダイレクトを覚え、もう一方を忘れるべき理由を確かめます。',
  'write-loss.title': '`OK` が返った書き込みは消える？',
  'write-loss.text':
    '書き込みを受け付けているマスターを切り離し、ネットワークを戻してから、その書き込みを探します。',
  'real.title': '現場と同じコマンド',
  'real.text':
    'ターミナルでは `redis-cli` を `--cluster` も含めて使えます。応答は Redis 7.4 の実機の記録と照合しています。',
  'private.title': '全体を知るノードはない',
  'private.text':
    '各ノードが知っているのは、メッセージで届いた情報だけです。ノードの視点に切り替えると、認識の食い違いが見えます。',
  'time.title': '時間を自由に',
  'time.text':
    '0.1 ms の投票をゆっくり見たり、15 秒のタイムアウトを飛ばしたり、過去に戻って別の操作を試したりできます。',
  offlineCopy: 'オフライン版をダウンロード',
  offlineCopyHelp: '（ラボ全体を収めた 1 つの HTML ファイルです。Wi-Fi のない教室でも使えます）',
  disclaimer:
    'Cluster Lab は MIT ライセンスの独立したシミュレーターです。Redis Ltd. との提携関係はなく、同社の承認も受けていません。Redis は Redis Ltd. の商標です。',
} satisfies Translation<typeof en>;
