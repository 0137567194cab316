export { runClient } from './client';
export { handleAppEvent } from './host';
export { runTraffic } from './traffic';
