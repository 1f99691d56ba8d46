import type { Action, Outcome } from './action';
import { Seed } from './campaign';
import { type ChanceUse, watchedChance } from './chance';
import type { Records } from './records';

/** The seed of the next roll, if the campaign's rolls are repeatable. */
export function nextSeed(records: Records): string | undefined {
  const { phrase, rolls } = records.one(Seed);
  return phrase ? `${phrase}/${rolls}` : undefined;
}

/** The action, moving the campaign's seed on if it leaves anything to chance. Adds to `used` each sort of chance it took. */
export function advancingSeed<Input, Result extends Outcome>(
  action: Action<Input, Result>,
  used: Set<ChanceUse>,
): Action<Input, Result> {
  return (draft, input, chance) => {
    const outcome = action(draft, input, watchedChance(chance, used));
    const { phrase, rolls } = draft.one(Seed);
    if (phrase && used.size > 0) draft.set(Seed, { rolls: rolls + 1 });
    return outcome;
  };
}

export const setSeed: Action<string> = (draft, phrase) => {
  draft.set(Seed, { phrase, rolls: 0 });
  return { text: phrase ? 'Rolls now follow a seed' : 'Rolls no longer follow a seed' };
};
