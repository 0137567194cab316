import { formCluster } from '../../analysis/formed-cluster';
import { importText, readConf } from '../../analysis/import/import';
import type { Imported, ImportedCluster } from '../../analysis/import/imported';
import { replaceAddresses } from '../../analysis/twin';
import { ScriptError } from '../../run/errors/script-error';
import type { Run } from '../../run/run';
import { inSlices } from '../../views/playback/slices';
import { NODES_EXAMPLE } from './examples';

type Attempt<Value> =
  { value: Value; error?: undefined } | { value?: undefined; error: ScriptError };

function refusal(thrown: unknown): { error: ScriptError } {
  if (thrown instanceof ScriptError) return { error: thrown };
  throw thrown;
}

export function attempt<Value>(compute: () => Value): Attempt<Value> {
  try {
    return { value: compute() };
  } catch (thrown) {
    return refusal(thrown);
  }
}

const finishInSlices = (run: Run): Promise<void> =>
  inSlices(
    () => !run.finish(10),
    () => true,
  );

/** The cluster that all the tools work on. A paste may hold passwords, so it is never stored. */
class Subject {
  text = $state('');
  confText = $state('');
  replacesAddresses = $state(false);

  readonly isExample = $derived(this.text.trim() === '');
  readonly conf = $derived(
    attempt(() => (this.confText.trim() === '' ? undefined : readConf(this.confText))),
  );
  private readonly read = $derived(
    attempt(() => importText(this.isExample ? NODES_EXAMPLE : this.text, this.conf.value)),
  );
  readonly imported: Attempt<Imported> = $derived.by(() => {
    const { value, error } = this.read;
    if (error) return { error };
    if (this.conf.error) return { error: this.conf.error };
    return { value: this.replacesAddresses ? replaceAddresses(value) : value };
  });
  readonly cluster: Promise<Attempt<ImportedCluster>> = $derived.by(async () => {
    const { value, error } = this.imported;
    return error
      ? { error }
      : formCluster(value, finishInSlices).then((formed) => ({ value: formed }), refusal);
  });
}

export const subject = new Subject();
