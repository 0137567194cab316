import { problemOf, type Problem } from '../../course/classroom/problem';

export interface Loading<Value> {
  readonly value: Value | undefined;
  readonly problem: Problem | undefined;
  /** Whether `value` is from before the last change. It stays, so that the page doesn't blink. */
  readonly isStale: boolean;
}

/** Loads again whenever what `load` reads before its first `await` changes. Call it in a component. */
export function loading<Value>(load: () => Promise<Value | undefined>): Loading<Value> {
  let outcome: { value?: Value | undefined; problem?: Problem } = $state.raw({});
  let isStale = $state(true);
  $effect.pre(() => {
    let isWanted = true;
    isStale = true;
    void load()
      .then(
        (value) => ({ value }),
        (thrown: unknown) => ({ problem: problemOf(thrown) }),
      )
      .then((next) => isWanted && ([outcome, isStale] = [next, false]));
    return () => (isWanted = false);
  });
  return {
    get value() {
      return outcome.value;
    },
    get problem() {
      return outcome.problem;
    },
    get isStale() {
      return isStale;
    },
  };
}
