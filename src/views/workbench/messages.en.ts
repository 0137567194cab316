export default {
  crashed:
    'The lab ran into an error of its own. Nothing you typed is lost: the script repeats this run, and shows the error to whoever fixes it.',
  saveScript: 'Download the script',
  dismiss: 'Dismiss',
  resize: 'Height of the terminal and panels',
};
