import { readFileSync } from 'node:fs';

export const FORMATS = 'test/fixtures/formats';

/** A file as a released version stored it. Never edit one: add another beside it. */
export const fixture = (name: string) => readFileSync(`${FORMATS}/${name}`, 'utf8');
