export default {
  internal: 'The lab itself failed here ({message}).',
  encoding:
    'This file isn’t UTF-8. Save it again as UTF-8: in Excel, choose File, Save As, “CSV UTF-8”; in Notepad, Save As, Encoding “UTF-8”.',

  'assignment.tooLong': 'An assignment has at most {limit} characters.',
  'assignment.syntax':
    'Line {line} isn’t valid YAML: {message}. Indent with spaces, and put a title that has a colon in quotes.',
  'assignment.shape': 'An assignment needs a “title:” line and a “lessons:” line.',
  'assignment.newer': 'This assignment needs a newer version of the lab.',
  'assignment.setting': 'An assignment has no setting “{name}”. It has {known}.',
  'assignment.twice': '“{name}” is given twice.',
  'assignment.title': 'The assignment needs a title of at most {limit} characters.',
  'assignment.list': '“{name}” takes a list of at most {limit} names.',
  'assignment.files': 'Each entry of “files” needs a “name” of its own and a “text”.',
  'assignment.switch': '“{name}” takes true or false.',
  'assignment.points':
    '“points” takes a number from 0 to {limit} for each lesson by name, or for “questions”. “{name}” doesn’t fit.',
  'assignment.draw': '“draw” takes a whole number from 1 to the number of questions.',
  'assignment.empty': 'The assignment has no lesson and no question.',
  'assignment.noLesson': 'The course has no lesson “{name}”.',
  'assignment.didYouMean': 'Did you mean “{name}”?',
  'assignment.noQuestion': 'The course has no quiz question “{name}”.',
  'assignment.ownLesson': '{file}, line {line}:',

  'student.empty': 'The student ID is empty.',
  'student.tooLong': 'A student ID has at most {limit} characters.',

  'file.missing': 'Missing: the file can’t be read ({message}).',
  'file.empty': 'Corrupt: the file is empty.',
  'file.tooLarge': 'Too large: a submission has at most {limit} bytes.',
  'file.other': 'Corrupt, or not a submission: it holds neither a submission’s JSON nor its code.',
  'file.cutOff': 'Corrupt: the submission is cut off or damaged. Ask for it again.',
  'file.field': 'Corrupt: “{field}” in the submission is missing or damaged.',
  'file.newer': 'The submission is from a newer version of the lab. Update the lab to grade it.',
  'zip.corrupt': 'Corrupt: this can’t be unzipped. It may be cut off, or have a password.',
  'zip.empty': 'The zip or folder has no files in it.',
  'zip.tooLarge': 'Too large: a zip unpacks to at most {limit} bytes.',
  'zip.tooMany': 'Too large: a zip has at most {limit} entries.',

  'grade.otherAssignment': 'Wrong assignment: this is for “{title}”.',
  'grade.otherEdition':
    'Wrong assignment: this is for another “{title}”, with different lessons or questions.',
  'grade.endless':
    'Endless: the script for step {step} of {lesson} was stopped at the replay’s limit. The rest earns {score}.',
  'grade.unplayable': 'Review: the script for step {step} of {lesson} can’t be replayed.',
  'grade.otherEngine':
    'Review: made with engine version {theirs} and graded with {ours}, which may replay it differently.',
  'grade.noWork': 'Review: the submission holds no work.',
  'grade.duplicate': 'Duplicate: this earns {score}, and {file} counts instead.',
  'grade.missing': 'Missing: no submission has this student’s ID.',

  'gradebook.tooLarge': 'A gradebook has at most {limit} bytes.',
  'gradebook.workbook': 'This is a workbook, not CSV. Save it as “CSV UTF-8”.',
  'gradebook.quotes': 'Row {row} of the gradebook has a quotation mark that isn’t closed properly.',
  'gradebook.noHeader':
    'No column of student IDs was found. The header needs one of: SIS User ID, SIS Login ID, ID number, Username, Email address, Student ID.',
  'gradebook.unknown': 'Not in the gradebook, and so left out of it.',
  'gradebook.ambiguous': 'Several rows of the gradebook have this ID, so none was filled in.',

  'scorm.noSite':
    'A SCORM package needs cluster-lab.html from the built site, and it couldn’t be loaded.',
  'scorm.noLms': 'No LMS was found. Open this package from your course in the LMS.',
  'scorm.unreadable':
    'The work that the LMS has saved can’t be read, and has been left as it is. Ask your instructor for a new attempt.',
} as const;
