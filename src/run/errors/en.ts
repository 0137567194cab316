import { APP_ERRORS_EN } from './apps.en';
import { LINK_ERRORS_EN } from './link.en';
import { LAB_ERRORS_EN } from './lab.en';
import { MANAGER_ERRORS_EN } from './manager.en';
import { PROGRESS_ERRORS_EN } from './progress.en';
import { SHELL_ERRORS_EN } from './shell.en';

/** The sentence for each `LabError` code. */
export const ERRORS_EN = {
  ...APP_ERRORS_EN,
  ...LINK_ERRORS_EN,
  ...LAB_ERRORS_EN,
  ...MANAGER_ERRORS_EN,
  ...PROGRESS_ERRORS_EN,
  ...SHELL_ERRORS_EN,
  'limit.nodes': 'The lab runs at most {limit} nodes, and this needs {asked}.',
  'limit.keys': 'The lab holds at most {limit} keys, and this needs {asked}.',
  'limit.simulatedSeconds':
    'A run lasts at most {limit} simulated seconds (24 hours), and this needs {asked}.',
  'limit.silentWaitSeconds':
    'This line got no answer in {limit} simulated seconds, and may never get one. End it with " &" to go on without it.',
  'limit.latencyMs': 'Latency and jitter are at most {limit} ms each, not {asked}.',
  'engine.unavailable': 'The simulator didn’t load. Check your connection, then reload the page.',
  'lua.unavailable':
    "Lua could not be loaded ({cause}). It needs WebAssembly, which a page's Content-Security-Policy allows with 'wasm-unsafe-eval'.",
} as const;
