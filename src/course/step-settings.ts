import { evaluate } from './expression/evaluate';
import { asList, asText, isTrue, type Value } from './expression/values';
import { LessonError } from './lesson-error';
import { SHOW_CHOICES } from './show-names';
import type { Variant } from './variant';

/** A step's `show` fence, for one seed. */
export interface StepSettings {
  readonly panels: readonly string[];
  readonly controls: readonly string[];
  /** Whether nodes offer kill, pause and the rest. */
  readonly actions: boolean;
  /** Whether the terminal shows the lines that set the step up. */
  readonly history: boolean;
  readonly key: string | undefined;
  readonly select: Value;
  readonly viewAs: Value;
}

export function settingsOf({ lesson, params }: Variant, index: number): StepSettings {
  const show = lesson.steps[index]?.show ?? [];
  const read = (name: string, fallback: Value): Value => {
    const setting = show.findLast((one) => one.name === name);
    return setting ? evaluate(setting.value, { params }) : fallback;
  };
  const choose = (setting: keyof typeof SHOW_CHOICES, fallback: string): string[] => {
    const names = asText(asList(read(setting, fallback))).match(/[^\s,]+/g) ?? [];
    const known = SHOW_CHOICES[setting];
    const name = names.find((one) => !known.includes(one));
    if (name === undefined) return names;
    const place = { file: lesson.file, line: show.find((one) => one.name === setting)?.line ?? 1 };
    throw new LessonError(place, 'lesson.unknownChoice', { name, known: known.join(', ') });
  };
  const key = read('key', null);
  return {
    panels: choose('panels', ''),
    controls: choose('controls', 'stage slots playback terminal'),
    actions: isTrue(read('actions', false)),
    history: isTrue(read('history', lesson.kind !== 'drill')),
    key: key === null ? undefined : asText(key),
    select: read('select', null),
    viewAs: read('viewAs', null),
  };
}
