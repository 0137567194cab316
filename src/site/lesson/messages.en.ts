export default {
  lessonPlace: '{chapter} · Lesson {number} of {total}',
  drillPlace: '{chapter} · Drill {number} of {total}',
  shared: 'Shared by link',
  next: 'Next: {title}',
  exam: 'Take the final exam',
  map: 'Course map',
  again: 'Start again with new keys',
  noSuchLesson: 'There is no such lesson',
  cannotOpen: 'This lesson can’t be opened',
  offline: 'It couldn’t be loaded. Check your connection and reload the page.',
  otherEngine:
    'The simulator has been updated since you worked on this lesson. Your commands may replay differently; what you finished stays finished.',
  asideCorrupt:
    'Some saved progress couldn’t be read. It has been set aside, and that part starts afresh.',
  asideNewer:
    'Some progress was saved by a newer version of the lab. It has been set aside; reload the page to update.',
  saveAside: 'Save it as a file',
};
