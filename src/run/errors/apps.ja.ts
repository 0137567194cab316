import type { APP_ERRORS_EN } from './apps.en';

export const APP_ERRORS_JA: Record<keyof typeof APP_ERRORS_EN, string> = {
  'app.badName':
    'クライアント名は英字で始まる 20 文字以内の英数字、「-」、「_」で指定してください（指定値: {name}）。',
  'app.exists':
    '{name} という名前のクライアントはすでにあります。削除するには「lab client remove {name}」を実行してください。',
  'app.unknown':
    '{name} という名前のクライアントはありません。「lab client add {name}」で追加してください。',
  'app.outOfRange': '--{name} は {least} 以上 {most} 以下で指定してください（指定値: {value}）。',
  'app.badChoice': '--{name} には {choices} のいずれかを指定してください（指定値: {word}）。',
  'app.tooLong': '--{name} の上限は {limit} バイトです。',
  'app.statefulCommand':
    '{name} は接続の状態を変えますが、アプリケーションクライアントは接続プールを共有しています。redis-cli を使ってください。',
  'app.badCommand': 'パイプラインに、空のコマンドか引用符が閉じていないコマンドがあります: {text}',
  'limit.appClients':
    'アプリケーションクライアント数の上限は {limit} 個です（この操作には {asked} 個必要です）。',
  'limit.requestsPerSecond':
    '全クライアント合計の上限は毎秒 {limit} リクエストです（この操作には {asked} 必要です）。',
};
