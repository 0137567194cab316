export default {
  toolbar: 'This run',
  scenes: 'Scenes',
  runs: 'Open and save',
  share: 'Share',
  help: 'Keyboard shortcuts',
  undo: 'Undo',
  undoHelp: 'Get back the run that you replaced, or the future that you abandoned',
  opening: 'Replaying the run…',
  stopOpening: 'Stop',
  atLine: 'Line {line}: {cause}',
  'unopened.link': 'The link wasn’t opened. {cause}',
  'unopened.file': 'The file wasn’t opened. {cause}',
  'unopened.run': 'The run wasn’t opened. {cause}',
  notText: 'The file wasn’t opened. It isn’t a script saved as UTF-8 text.',
  unknownScene: 'There is no scene named “{name}”. Pick one under Scenes.',
  otherEngine:
    'This run was made with engine {saved} and has been replayed with engine {own}. The commands are the same, but timing and outcome may differ.',
  earlierKept: 'Your earlier run is kept under “Open and save”.',
  goBack: 'Go back to it',
  download: 'Download them',
  'stored.corrupt':
    'The runs stored in this browser are damaged. They have been set aside, and the sandbox has started afresh.',
  'stored.newer':
    'The runs stored in this browser come from a newer version of the lab. They have been set aside, and the sandbox has started afresh.',
};
