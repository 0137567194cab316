import { tableRow } from './figure';
import { OTHER_ROWS, USUAL_ROWS } from './rows';

const measure = { ...USUAL_ROWS, ...OTHER_ROWS }[process.argv[2]!]!;
for (const figure of await measure()) console.log(tableRow(figure));
