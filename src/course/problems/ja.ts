import type { PROBLEMS_EN } from './en';

export const PROBLEMS_JA: Record<keyof typeof PROBLEMS_EN, string> = {
  'lesson.tooLong': 'レッスンの長さの上限は {limit} 文字です。',
  'lesson.encoding': 'UTF-8 のテキストではありません。UTF-8 で保存し直してください。',
  'lesson.noFrontMatter':
    'レッスンの先頭には「---」の行、「format: 1」と「title: …」、もう一度「---」の行を書きます。',
  'lesson.yaml': '「---」で囲んだ設定が YAML として正しくありません: {cause}',
  'lesson.setting': '設定「{field}」がないか、値が正しくありません: {cause}',
  'lesson.unknownSetting': 'ここに「{field}」という設定は書けません。',
  'lesson.newerFormat': 'このレッスンは形式 {format} ですが、このラボが読めるのは形式 1 です。',
  'lesson.empty': 'レッスンにはステップ（「## 見出し」）かクイズ（「## Quiz」）が必要です。',
  'lesson.strayText': 'この文章はどこにも表示されません。ステップか問題の下に移してください。',
  'lesson.stepAfterQuiz':
    'ステップは「## Quiz」と「## Recap」より前に書きます。この 2 つは 1 回ずつしか書けません。',
  'lesson.many.steps': 'ステップ数の上限は {limit} です。',
  'lesson.many.questions': '問題数の上限は {limit} です。',
  'lesson.manyParams': 'パラメーター数の上限は {limit} です。',
  'lesson.unknownSection': 'ここに「### {keyword}」は書けません。使えるのは {known} です。',
  'lesson.unknownFence': '「{name}」というフェンスはありません。使えるのは {known} です。',
  'lesson.misplacedFence': 'ここに「{name}」フェンスは置けません。',
  'lesson.unknownChoice': '「{name}」は使えません。使えるのは {known} です。',
  'lesson.sceneOrder':
    'ステップには「scene」（1 つまで）、「setup」、「solution」（1 つまで）の順に書きます。',
  'lesson.replyName': '「reply」フェンスには「reply got」のように結果の名前が必要です。',
  'lesson.goalForm': 'ゴールは見出し「### Goal: やること」の下に「check」フェンスだけを書きます。',
  'lesson.hintsForm': '「### Hints」には箇条書きを 1 つ置き、各項目にヒントを 1 つ書きます。',
  'lesson.noSolution': 'ゴールのあるステップには「solution」フェンスが必要です。',
  'lesson.secondPrediction': '予想は 1 ステップに 1 つまでです。',
  'lesson.questionForm':
    '問題には問題文と、選択肢の箇条書き・番号付きリスト・「answer」フェンスのいずれかが必要です。',
  'lesson.questionWhy': 'この問題には「>」で始まる解説が必要です。',
  'lesson.optionCount': '選択肢や項目の数は 2〜10 個にしてください。',
  'lesson.optionMarker': '選択肢は [x]、[ ]、[wrong: 名前]、[if 条件] のいずれかで始めます。',
  'lesson.optionWhy': 'この選択肢には、字下げして「>」で始める解説が必要です。',
  'lesson.answerFence':
    '「answer」フェンスには「node」（と「among」）、「number」（と「within」）、または「text」と「example」を書きます。',
  'lesson.image': 'レッスンから画像などの外部コンテンツは読み込めません。',
  'lesson.link': 'リンクは「#/」か「https://」で始めてください（指定値: {href}）。',
  'lesson.translationCount':
    '翻訳は原文と同じ構成にします。ここの {what} の数は、原文が {original}、翻訳が {translated} です。',
  'lesson.translationHeading': '原文ではこの位置に「### {keyword}」があります。',
  'lesson.translationText': 'この位置には片方の言語にしか文章がありません。',
  'lesson.translatedLogic':
    '翻訳には文章だけを書きます。「try」と「transcript」は空にし、表示されないフェンスは省いてください。',
  'lesson.unclosedTemplate': '「[[」に対応する「]]」が同じ行にありません。',
  'lesson.longExpression': '式に書ける語と記号は {limit} 個までです。',
  'lesson.unfinishedExpression': '式が途中で終わっています。',
  'lesson.unexpectedToken': '式のこの位置に {token} は書けません。',
  'lesson.notAssignment': 'この行は「名前 = 式」の形で書いてください。',
  'lesson.unknownName':
    'この時点でパラメーター「{name}」は定義されていません。「{suggestion}」の誤りではありませんか。',
  'lesson.nameTaken': '名前「{name}」はすでに使われています。',
  'lesson.unknownFunction': '関数「{name}」はありません。「{suggestion}」の誤りではありませんか。',
  'lesson.unknownOption': '{name}() にオプション「{option}」はありません。',
  'lesson.argumentCount': '{name}() の引数は {expected} 個です（指定は {given} 個）。',
  'lesson.unknownFact':
    '「{name}」という種類のファクトはありません。「{suggestion}」の誤りではありませんか。',
  'lesson.unknownField':
    'このファクトにフィールド「{field}」はありません。あるのは {fields} です。',
  'lesson.randomHere': '乱数を使えるのは「params」と「answer」のフェンスだけです。',
  'lesson.runHere':
    '{name}() はクラスターを参照するため、ここでは使えません。「params」フェンスで名前を付けてください。',
  'lesson.noCluster': 'ここには参照できるクラスターがありません。',
  'lesson.notNumber': '数値が必要です（実際の値: {value}）。',
  'lesson.notSlot': 'スロットは 0〜16383 です（指定値: {value}）。',
  'lesson.range': '{low}〜{high} の範囲は空か、長さが {most} を超えています。',
  'lesson.nothingToPick': 'pick() に空のリストが渡されました。',
  'lesson.tooCostly': 'この式は計算量が多すぎるか、until() の条件が満たされません。',
  'lesson.tooSlow': '再生に必要なシミュレーションのステップ数が {limit} を超えます。',
  'lesson.goalUnmet': '{route} 行目の手順ではこのゴールを達成できません。',
  'lesson.metAtOnce': 'このステップのゴールは、何もしなくてもすべて達成されています。',
  'lesson.metByWaiting': 'このステップのゴールは、待つだけですべて達成されてしまいます。',
  'lesson.mistakeAccepted': 'この誤答例でゴールがすべて達成されてしまいます。',
  'lesson.rightOptions': '正解の選択肢はちょうど 1 つ必要ですが、{count} 個あります。',
  'lesson.sameOptions': 'この問題には同じ文面の選択肢が 2 つあります。',
  'lesson.nodeNotOffered': '正解の {node} は、2 台以上の候補に含まれている必要があります。',
  'lesson.exampleRefused': '模範解答「{answer}」がこの問題の条件を満たしません。',
  'lesson.nilInText': 'この文章の [[…]] に値がありません（nil）。',
  'lesson.misquoted':
    'このレッスンでエンジンが「{text}」を出力することはありません。修正するか、「reply」フェンスで出力させてください。',
  'lesson.transcript': 'トランスクリプトは「{expected}」ですが、エンジンの出力は「{actual}」です。',
};
