import type ENGLISH from './messages.en';

export default {
  internal: 'ラボの内部でエラーが発生しました（{message}）。',
  encoding:
    'このファイルは UTF-8 ではありません。UTF-8 で保存し直してください。Excel では「名前を付けて保存」で「CSV UTF-8」を、メモ帳では文字コード「UTF-8」を選びます。',

  'assignment.tooLong': '課題は {limit} 文字までです。',
  'assignment.syntax':
    '{line} 行目が YAML として正しくありません: {message}。インデントには半角スペースを使い、コロンを含むタイトルは引用符で囲んでください。',
  'assignment.shape': '課題には「title:」の行と「lessons:」の行が必要です。',
  'assignment.newer': 'この課題には新しいバージョンのラボが必要です。',
  'assignment.setting': '課題に「{name}」という設定はありません。使えるのは {known} です。',
  'assignment.twice': '「{name}」が 2 回指定されています。',
  'assignment.title': '課題には {limit} 文字以内のタイトルが必要です。',
  'assignment.list': '「{name}」には名前のリスト（{limit} 個まで）を指定します。',
  'assignment.files': '「files」の各項目には、固有の「name」と「text」が必要です。',
  'assignment.switch': '「{name}」には true か false を指定します。',
  'assignment.points':
    '「points」には、レッスン名または「questions」ごとに 0〜{limit} の数を指定します。「{name}」はこれに当てはまりません。',
  'assignment.draw': '「draw」には、1 から問題数までの整数を指定します。',
  'assignment.empty': '課題にレッスンも問題もありません。',
  'assignment.noLesson': 'コースに「{name}」というレッスンはありません。',
  'assignment.didYouMean': '「{name}」ではありませんか。',
  'assignment.noQuestion': 'コースに「{name}」というクイズの問題はありません。',
  'assignment.ownLesson': '{file} の {line} 行目:',

  'student.empty': '学生 ID が空です。',
  'student.tooLong': '学生 ID は {limit} 文字までです。',

  'file.missing': '欠落: ファイルを読み込めません（{message}）。',
  'file.empty': '破損: ファイルが空です。',
  'file.tooLarge': 'サイズ超過: 提出物は {limit} バイトまでです。',
  'file.other': '破損しているか、提出物ではありません。提出用の JSON もコードも見つかりません。',
  'file.cutOff': '破損: 提出物が途中で切れているか、壊れています。再提出を依頼してください。',
  'file.field': '破損: 提出物の「{field}」がないか、壊れています。',
  'file.newer': '新しいバージョンのラボで作られた提出物です。ラボを更新してから採点してください。',
  'zip.corrupt': '破損: 展開できません。途中で切れているか、パスワード付きの可能性があります。',
  'zip.empty': 'zip またはフォルダーにファイルが入っていません。',
  'zip.tooLarge': 'サイズ超過: zip は展開後 {limit} バイトまでです。',
  'zip.tooMany': 'サイズ超過: zip の項目は {limit} 個までです。',

  'grade.otherAssignment': '課題違い: 「{title}」の提出物です。',
  'grade.otherEdition': '課題違い: レッスンや問題が異なる、別の「{title}」の提出物です。',
  'grade.endless':
    '終了しません: {lesson} のステップ {step} のスクリプトを、再生の上限で打ち切りました。残りの得点は {score} です。',
  'grade.unplayable': '要確認: {lesson} のステップ {step} のスクリプトを再生できません。',
  'grade.otherEngine':
    '要確認: エンジンのバージョン {theirs} で作成され、{ours} で採点されました。再生結果が異なる可能性があります。',
  'grade.noWork': '要確認: 提出物に解答がありません。',
  'grade.duplicate': '重複: このファイルの得点は {score} です。代わりに {file} を採用しました。',
  'grade.missing': '未提出: この学生の ID の提出物がありません。',

  'gradebook.tooLarge': '成績表は {limit} バイトまでです。',
  'gradebook.workbook': 'これは CSV ではなくブックです。「CSV UTF-8」で保存してください。',
  'gradebook.quotes': '成績表の {row} 行目に、正しく閉じられていない引用符があります。',
  'gradebook.noHeader':
    '学生 ID の列が見つかりません。見出しに SIS User ID、SIS Login ID、IDナンバー、ユーザ名、メールアドレス、学籍番号のいずれかが必要です。',
  'gradebook.unknown': '成績表にない学生のため、記入していません。',
  'gradebook.ambiguous': '成績表にこの ID の行が複数あるため、記入していません。',

  'scorm.noSite':
    'SCORM パッケージにはビルド済みサイトの cluster-lab.html が必要ですが、読み込めませんでした。',
  'scorm.noLms': 'LMS が見つかりません。LMS のコースからこのパッケージを開いてください。',
  'scorm.unreadable':
    'LMS に保存された解答を読み込めません。データはそのまま残してあります。担当教員に再受験を依頼してください。',
} satisfies Record<keyof typeof ENGLISH, string>;
