import { parseArgs } from 'node:util';
import { Paper } from '../course/classroom/paper';
import { readStudentId } from '../course/classroom/student';
import { formatSubmission, toSubmission } from '../course/classroom/submission';
import { modelWorkbook } from '../course/classroom/workbook';
import { blaming, readSyllabus } from './assignment-input';
import { write } from './io';
import { EXIT, UsageError } from './exit';

export async function main(args: string[]): Promise<number> {
  const options = { student: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [[file, another], typed] = [positionals, values.student];
  if (file === undefined || another !== undefined || typed === undefined)
    throw new UsageError('Give one ASSIGNMENT and --student.');
  const student = await blaming('--student', async () => readStudentId(typed));
  const paper = new Paper(await readSyllabus(file), student);
  const workbook = await blaming(file, () => modelWorkbook(paper));
  await write(formatSubmission(toSubmission(paper, workbook)));
  return EXIT.success;
}
