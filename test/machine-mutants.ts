import { describe, expect, it } from 'vitest';

type Scenarios = Record<string, () => unknown>;

function transitionsOf(state) {
  const own = [...[...state.transitions.values()].flat(), ...(state.always ?? [])];
  return [...own, ...Object.values(state.states).flatMap(transitionsOf)];
}

async function anyFails(scenarios: Scenarios) {
  try {
    for (const scenario of Object.values(scenarios)) await scenario();
    return false;
  } catch {
    return true;
  }
}

/**
 * Runs a machine's scenarios, and then shows that the machine really carries the behaviour: with
 * any one transition taken out, some scenario fails.
 */
export function describeMachine(machine, scenarios: Scenarios) {
  describe(`the ${machine.id} machine`, () => {
    for (const [name, scenario] of Object.entries(scenarios))
      it(name, async () => void (await scenario()));

    it('has no transition that these could do without', async () => {
      const { id } = machine;
      const unmissed = [];
      for (const [index, transition] of transitionsOf(machine.root).entries()) {
        const { guard, source, eventType } = transition;
        transition.guard = () => false;
        // Outcomes are cached by the machine's ID.
        machine.id = `${id} without ${index}`;
        if (!(await anyFails(scenarios))) unmissed.push(`${source.id}: ${eventType} (${guard})`);
        transition.guard = guard;
        machine.id = id;
      }
      expect(unmissed).toEqual([]);
    });
  });
}
