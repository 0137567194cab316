import type { Translation } from '../../i18n/format';
import type en from './messages.en';

export default {
  yourKey: '入力したキー',
  otherKey: '比較するキー',
  slot: 'スロット {slot}',
  tag: 'タグがあるので、色の付いた部分だけがハッシュされます。',
  noBrace: '開き波かっこがないので、名前全体がハッシュされます。',
  emptyTag: '最初の波かっこの中が空なので、名前全体がハッシュされます。',
  unclosed: '最初の波かっこが閉じていないので、名前全体がハッシュされます。',
  sameSlot: '同じスロットです。1 つのコマンドで両方のキーを扱えます。',
  sameNode: 'ノードは同じですが、スロットが違います。両方のキーを含むコマンドは拒否されます。',
  apart: 'スロットが違います。両方のキーを含むコマンドは拒否されます。',
} satisfies Translation<typeof en>;
