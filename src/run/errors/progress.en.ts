export const PROGRESS_ERRORS_EN = {
  'progress.corrupt':
    'This isn’t a progress file from Cluster Lab, or it is damaged. Nothing was changed.',
  'progress.newer':
    'This file is from a newer version of the lab. Reload the page to update it. Nothing was changed.',
  'progress.tooLarge': 'A progress file has at most {limit} characters. Nothing was changed.',
} as const;
