import { APP_ERRORS_JA } from './apps.ja';
import type { ERRORS_EN } from './en';
import { LINK_ERRORS_JA } from './link.ja';
import { LAB_ERRORS_JA } from './lab.ja';
import { MANAGER_ERRORS_JA } from './manager.ja';
import { PROGRESS_ERRORS_JA } from './progress.ja';
import { SHELL_ERRORS_JA } from './shell.ja';

export const ERRORS_JA: Record<keyof typeof ERRORS_EN, string> = {
  ...APP_ERRORS_JA,
  ...LINK_ERRORS_JA,
  ...LAB_ERRORS_JA,
  ...MANAGER_ERRORS_JA,
  ...PROGRESS_ERRORS_JA,
  ...SHELL_ERRORS_JA,
  'limit.nodes': 'ノード数の上限は {limit} 台です（この操作には {asked} 台必要です）。',
  'limit.keys': 'キー数の上限は {limit} 個です（この操作には {asked} 個必要です）。',
  'limit.simulatedSeconds':
    'シミュレーション時間の上限は {limit} 秒（24 時間）です（この操作には {asked} 秒必要です）。',
  'limit.silentWaitSeconds':
    'この行には {limit} 秒間応答がなく、今後も返らない可能性があります。待たずに進めるには行末に「 &」を付けてください。',
  'limit.latencyMs': '遅延とジッターの上限はそれぞれ {limit} ms です（指定値: {asked}）。',
  'engine.unavailable':
    'シミュレーターを読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  'lua.unavailable':
    "Lua を読み込めませんでした（{cause}）。Lua には WebAssembly が必要です。ページの Content-Security-Policy で 'wasm-unsafe-eval' を許可してください。",
};
