// Turns the directives of a command line into a node's settings.
import { LabError } from '../../engine/lab-error';
import { DEFAULT_CONFIG, type Config } from '../../engine/server/config';
import { SettingError } from '../../engine/server/setting-kinds';
import { findSetting, settingNames, withSetting } from '../../engine/server/settings';
import { excerpt } from '../excerpt';
import { suggest } from '../suggest';
import type { Directive } from './directives';

/** Real directives that CONFIG GET doesn't list, and that mean nothing here. */
const IGNORED = new Set(['include', 'loadmodule', 'rename-command', 'user']);

export function configFrom(directives: readonly Directive[]): Config {
  let config = DEFAULT_CONFIG;
  let savePoints = '';
  for (const [given, text] of directives) {
    const name = findSetting(given);
    if (!name && IGNORED.has(given.toLowerCase())) continue;
    if (!name) throw unknownDirective(given);
    // `save` lines add up, and an empty one clears them.
    const value = name === 'save' ? (savePoints = text && `${savePoints} ${text}`) : text;
    try {
      config = withSetting(config, name, value);
    } catch (thrown) {
      if (!(thrown instanceof SettingError)) throw thrown;
      throw new LabError('lab.badDirective', {
        name,
        value: excerpt(text),
        reason: thrown.message,
      });
    }
  }
  return config;
}

function unknownDirective(given: string): LabError {
  const name = excerpt(given);
  const suggestion = suggest(given, [...settingNames(), 'masters', 'replicas']);
  return suggestion && suggestion !== given
    ? new LabError('lab.directiveTypo', { name, suggestion })
    : new LabError('lab.unknownDirective', { name });
}
