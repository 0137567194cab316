/** Stored with each saved run. Raise it when the same script and seed would play differently. */
export const ENGINE_VERSION = 1;
