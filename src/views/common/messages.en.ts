export default {
  loading: 'Loading…',
  loadFailed: 'This part of the lab didn’t load. Check your connection, then reload the page.',
  close: 'Close',
};
