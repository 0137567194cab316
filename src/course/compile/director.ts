import type { Direction } from '../lesson';
import { LessonError } from '../lesson-error';
import type { Part } from './markdown';
import { Names, statementsOf } from './names';
import { fenceName, isHidden, Writer } from './prose';

/** Collects the directions of a lesson's reference run, in the order of its fences. */
export class Director {
  readonly directions: Direction[] = [];
  readonly names = new Names();
  readonly writer = new Writer(this.names, { late: true });
  private questionCount = 0;

  nextQuestionId(): string {
    return `q${++this.questionCount}`;
  }

  /** Takes the fences that mean the same anywhere, and passes on those named in `others`. */
  read(parts: readonly Part[], others: Readonly<Record<string, (fence: Part) => void>> = {}): void {
    for (const part of parts) {
      const name = fenceName(part) ?? '';
      if (Object.hasOwn(others, name)) others[name]?.(part);
      else if (name === 'params') this.params(part);
      else if (name === 'reply') this.reply(part);
      else if (name === 'transcript')
        this.directions.push({ type: name, ...this.names.script(part) });
      else if (isHidden(part)) throw new LessonError(part, 'lesson.misplacedFence', { name });
    }
  }

  play(fence: Part): Extract<Direction, { type: 'scene' | 'setup' }> {
    const type = fenceName(fence) === 'scene' ? 'scene' : 'setup';
    const direction = { type, ...this.names.script(fence) } as const;
    this.directions.push(direction);
    return direction;
  }

  private params(fence: Part): void {
    for (const statement of statementsOf(fence)) {
      const binding = this.names.binding(statement, { random: true, run: true });
      this.names.define(binding.name, statement);
      this.directions.push({ type: 'param', ...binding });
    }
  }

  private reply(fence: Part): void {
    const [, name = ''] = fence.info;
    if (!/^[A-Za-z]\w*$/.test(name)) throw new LessonError(fence, 'lesson.replyName');
    this.directions.push({ type: 'reply', name, ...this.names.script(fence) });
    this.names.define(name, fence);
  }
}
