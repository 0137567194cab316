import type { SHELL_ERRORS_EN } from './shell.en';

export const SHELL_ERRORS_JA: Record<keyof typeof SHELL_ERRORS_EN, string> = {
  'script.tooLarge': 'スクリプトの上限は {limit} 文字です。',
  'script.commandTooLong': 'コマンド 1 つの上限は {limit} 文字です。',
  'script.unclosed': 'コマンドが終わっていません。閉じる {missing} がありません。',
  'script.unfinished': 'コマンドが「\\」または「|」で終わっていますが、続きの行がありません。',
  'script.nestedTooDeep': '$(…) の入れ子は {limit} 段までです。',
  'script.noPrompt':
    'このコマンドにはプロンプトがありませんが、後のコマンドにはあるため、ファイルはトランスクリプトとして扱われます。「$ 」はすべてのコマンドに付けるか、すべて外してください。',
  'script.notTranscript':
    '「$ 」などのプロンプトが付いたコマンドがないため、照合できません。スクリプトは「cluster-lab run」でトランスクリプトに変換できます。',
  'script.badHeader':
    'ヘッダーが壊れています。「## cluster-lab format=1 engine=1 seed=1」の形式に直すか、削除してください。',
  'script.newerFormat':
    'このファイルは新しい Cluster Lab の形式（{format}）で保存されています。ラボを更新してから開いてください。',
  'script.confQuotes': '設定ファイルの {line} 行目で、引用符の対応が取れていません。',
  'shell.typo': '「{name}」はありません。「{suggestion}」の間違いではありませんか？',
  'shell.missingLab': '「{name}」はありません。「lab {name}」の間違いではありませんか？',
  'shell.unknownVerb': '「{name}」はありません。使えるのは {verbs} です。',
  'shell.redisCommand':
    '{name} は Redis のコマンドですが、ここはシェルです。「redis-cli -c -p 7001 {line}」で送るか、「redis-cli -c -p 7001」で接続してください。',
  'shell.nothingToExit': '終了する redis-cli が開かれていません。',
  'shell.notInLab':
    '「{name}」はこのラボにはありません。ノードの操作には redis-cli、起動には redis-server または「docker compose up -d」を使ってください。起こせる障害は「lab help」で確認できます。',
  'shell.dockerNotInLab':
    '「{name}」はこのラボにはありません。「docker compose up -d」「docker ps」「docker exec NODE redis-cli …」「docker stop|kill|start|restart|pause|unpause NODE」が使えます。',
  'shell.nameTaken':
    '{name} という名前は {address} のノードが使っています。「docker compose up -d」は空のラボで実行してください。',
  'shell.usage': '使い方: {usage}',
  'shell.oneCommand':
    'このラボでは「{operator}」でコマンドをつなげません。1 行に 1 つずつ書いてください。',
  'shell.variable':
    'このラボには変数とバッククォートがないため、{operator} は使えません。値そのもの、ノード ID なら @PORT、または $(redis-cli …) を書いてください。文字列として渡すには単一引用符で囲みます。',
  'shell.operator':
    '「{operator}」はこのラボでは使えません。ファイルを書けるのは「cat > FILE << EOF」だけです。値の一部であれば引用符で囲んでください。',
  'shell.emptyCommand': 'コマンドがありません。',
  'shell.computedName': 'コマンドとオプションは $(…) で作らず、そのまま書いてください。',
  'shell.unknownFilter':
    '「{name}」はこのラボにはありません。パイプの先に使えるのは grep、cut、sort、head、tail、wc -l です。',
  'shell.filterUsage': 'ここでは「{word}」を使えません。使い方: {usage}',
  'shell.badPattern':
    'パターン「{pattern}」は grep で使えません。括弧と繰り返しを確認してください。後方参照には対応していません。',
  'shell.patternTooLarge':
    'grep のパターンは {limit} 文字までです。繰り返しの展開後にこれを大きく超えるものも使えません。',
  'shell.tooMuchOutput': 'コマンド 1 つの出力は {limit} バイトまでです。',
  'shell.noQuestion': 'このターミナルに、回答を待っているコマンドはありません。',
  'shell.noFile':
    'ファイル {path} はこのラボにありません。先に「cat > {path} << EOF」で作成してください。',
  'shell.whichNodesConf':
    '{path} ではノードを特定できません。「cat {name}/nodes.conf」のように、名前かポートを先頭に付けてください。',
  'shell.filesTooLarge': 'cat で書けるファイルは合計 {limit} バイトまでです。',
  'redisCli.unsimulatedCommand':
    '{name} は実在する Redis のコマンドですが、このラボではシミュレートしていません。',
  'redisCli.unsimulatedOption':
    '{flag} は実在する redis-cli のオプションですが、このラボではシミュレートしていません。使えるものは「redis-cli --help」で確認できます。',
  'redisCli.badUri': 'URI「{uri}」は使えません。redis://HOST:PORT の形式で書いてください。',
  'redisCli.tooManyRepeats': 'コマンドの繰り返しは {limit} 回までです。',
  'redisCli.promptInPipe':
    'パイプや $(…) の中では、redis-cli のオプションの後にコマンドが必要です。',
  'redisCli.redirectLoop':
    'スロット {slot} についてノード同士がリダイレクトし合っているため、{limit} 回で打ち切りました。本物の redis-cli は止まりません。各ノードの CLUSTER NODES を比べてください。',
};
