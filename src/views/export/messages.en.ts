export default {
  stage: 'Stage',
  sequence: 'Sequence diagram',
  statechart: 'Statechart',
  save: '{picture}: save as {format}',
  noPng: 'This page wouldn’t let the PNG be drawn. Save the SVG instead.',
};
