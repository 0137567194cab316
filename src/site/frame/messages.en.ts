export default {
  navigation: 'Main',
  course: 'Course',
  sandbox: 'Sandbox',
  tools: 'Tools',
  classroom: 'Classroom',
  skip: 'Skip to the content',
  toDark: 'Switch to the dark theme',
  toLight: 'Switch to the light theme',
  dismiss: 'Dismiss',
  notFound: 'There is no page at this address',
  goHome: 'Go to the home page',
  failed:
    'The lab ran into an error of its own ({cause}). Your saved work is untouched. Reload the page to go on.',
  saveScript: 'Download the script',
  storageFailed:
    'This browser’s storage is blocked or full. The lab still works, but what you do now will be forgotten when you close the page.',
};
