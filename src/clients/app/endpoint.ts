/** What an application's endpoint starts with, before its name. */
export const APP_PREFIX = 'app/';
