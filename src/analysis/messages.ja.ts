import type en from './messages.en';

export default {
  'import.empty': '入力が空のため、インポートするものがありません。',
  'import.tooLarge': 'インポートできるのは {limit} 文字までです（入力は {asked} 文字です）。',
  'import.tooManyNodes': 'ノード数の上限は {limit} 台です（入力には {asked} 台あります）。',
  'import.tooManyOpenSlots':
    '移行中のスロットの上限は {limit} 個です（入力には {asked} 個あります）。',
  'import.notText':
    'UTF-8 のテキストではありません。UTF-8 で保存し直すか、内容を貼り付けてください。',
  'import.unknownShape':
    'CLUSTER NODES の出力、nodes.conf、Compose ファイル、redis.conf のいずれでもないようです。',
  'import.otherOutput':
    '{command} の出力のようですが、構成の一部が含まれていません。「redis-cli cluster nodes」の出力を貼り付けてください。',
  'import.kubernetes':
    'これは Kubernetes のマニフェストです。「kubectl exec POD -- redis-cli cluster nodes」の出力を貼り付けてください。',
  'import.noNodes':
    'すべてハンドシェイク中か役割のないエントリーのため、インポートできるノードがありません。',
  'import.brokenLine':
    'ノードの行の一部のようですが、途中で切れているか壊れています。出力全体をもう一度貼り付けてください。',
  'import.badSlots':
    'このノードのスロットを読み取れません。スロットは 0〜16383 の数値または範囲です。行が途中で切れている可能性があります。',
  'import.badAddress': 'このノードのアドレスが HOST:PORT の形式ではありません。',
  'import.ambiguousWrap':
    'スロットの途中で折り返されており、改行が区切りなのか数値の途中なのか判断できません。1 行に 1 ノードの形で貼り付けてください。',
  'import.unknownNode':
    'この行が参照するノード {id} が一覧にありません。出力の一部が欠けています。',
  'import.sharedAddress':
    'このノードと {otherLine} 行目のノードのアドレスが、どちらも {address} です。',
  'import.rivalsTied':
    '2 つの出力が食い違っています。スロット {slots} を {first}（{firstLine} 行目）と {second} の両方が、同じ構成エポック（{firstEpoch}）で主張しています。1 台のノードの出力だけを貼り付けてください。',
  'import.rivals':
    '2 つの出力が食い違っています。スロット {slots} を {first}（{firstLine} 行目、構成エポック {firstEpoch}）と {second}（構成エポック {secondEpoch}）の両方が主張しています。1 台のノードの出力だけを貼り付けてください。',
  'import.separateClusters':
    'このノードと {otherLine} 行目のノードはどちらも「myself」で、互いを一覧に含んでいないため、同じクラスターではありません。1 台のノードの出力だけを貼り付けてください。',
  'import.differInRole':
    '{node} の役割またはマスターが、2 つの出力で食い違っています（{otherLine} 行目を参照）。1 台のノードの出力だけを貼り付けてください。',
  'import.differInSlots':
    '{node} のスロットが、2 つの出力で食い違っています（{otherLine} 行目を参照）。1 台のノードの出力だけを貼り付けてください。',
  'import.differInHealth':
    '{node} が障害中かどうかが、2 つの出力で食い違っています（{otherLine} 行目を参照）。1 台のノードの出力だけを貼り付けてください。',
  'import.differInAddress':
    '{node} のアドレスが、2 つの出力で食い違っています（{otherLine} 行目を参照）。1 台のノードの出力だけを貼り付けてください。',
  'import.badYaml': 'YAML として正しくありません（{cause}）。',
  'import.badAnchor':
    'エイリアスまたはマージキーに対応するアンカーがないか、エイリアスの展開が終わりません。',
  'import.noServices': 'この Compose ファイルにはサービスの一覧がありません。',
  'import.badService': 'サービス {service} のフィールド「{field}」を読み取れません。',
  'import.extendsUnknown':
    'サービス {service} は、このファイルにないサービスを継承しています。「docker compose config」の出力を貼り付けてください。',
  'import.noClusterNodes':
    'コマンドまたはイメージで「cluster-enabled yes」の Redis／Valkey サーバーを起動するサービスがありません。',
  'import.confMissing':
    'サービス {service} は設定を {path} から読み込みますが、その内容がこのファイルにないため、クラスターのノードかどうか判断できません。その redis.conf も追加してください（コマンドラインでは --conf FILE）。',
  'import.badConf': '引用符が対応していないため、Redis はこの行を受け付けません。',
  'import.notClusterConf':
    '「cluster-enabled yes」がないため、クラスターのノードの設定ではありません。',
  'import.badSetting': 'Redis は {name} のこの値を受け付けません。',
  'import.misspelt':
    'Redis はこのディレクティブを認識しません。「{name} 値」の形で書いてください。',
  'import.unsetVariable':
    '{name} の値は、ここでは未設定の変数に依存しています。値を直接書くか、${NAME:-VALUE} のように既定値を付けてください。',
  'import.timeoutsDiffer':
    'cluster-node-timeout が、このノードでは {second}、{otherLine} 行目のノードでは {first} のため、1 つの値として報告できません。',

  'import.defaultTimeout':
    'ノードの一覧には設定が含まれないため、ツインは Redis の既定値（ノードタイムアウト 15 秒など）を使います。実際の設定を使うには redis.conf を追加してください。',
  'import.uncovered':
    '{count} 個のスロットに担当がいません。実際には全スロットを提供しているなら、出力の一部が欠けています。',
  'import.noMyself': '「myself」の行がありません。出力の一部が欠けている可能性があります。',
  'import.ownAddressUnknown':
    '「myself」の行にアドレスがないため、ツインではこのノードを {address} に置きます。',
  'import.skippedEntries': 'ハンドシェイク中または役割のないエントリー {count} 件を除外しました。',
  'import.skippedServices':
    '次のサービスは、このファイルの記述では既定でクラスターのノードを起動しないため除外しました: {names}',
  'import.includeIgnored': 'include で指定されたファイルは読み込んでいません。',
  'import.confUnread':
    '{service} が読み込む {path} の内容がこのファイルにないため、その設定はツインに反映されていません。反映するには、その redis.conf を追加してください。',
  'import.cannotForm':
    'ノード {nodes} 台、マスターあたりレプリカ {replicas} 台では「redis-cli --cluster create」でクラスターを作成できません。マスターが 3 台以上必要です。',

  'whatIf.alreadyDown':
    'このクラスターは障害を起こす前からスロットを提供できていません。先に「診断」の手順で修復してください。',
  'whatIf.badSetting':
    '「{text}」はラボがシミュレートする設定ではありません。cluster-node-timeout=5000 のように NAME=VALUE の形式で書いてください。',
  'whatIf.badNumber': '{name} には {least}〜{most} の数値を指定してください。',
  'whatIf.tooManyRuns':
    '1 回の実験で実行できるのは {limit} 回までです（この条件では {asked} 回必要です）。シードを減らすか、ペアを外してください。',
  'whatIf.nothingToLose': 'ノード、ホスト、ペアのうち少なくとも 1 つを選んでください。',

  'keys.tooLarge': 'キーチェッカーで扱えるのは {limit} 行までです（入力は {asked} 行です）。',
} satisfies Record<keyof typeof en, string>;
