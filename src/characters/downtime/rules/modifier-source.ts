import type { ModifierSource } from '../../moves/rules/modifier-sources';
import { Character } from '../../party/records';

const NAME = 'Preparation';

/** Bolster's preparation: one may be spent on a roll, for +1. */
export const source: ModifierSource = {
  modifiers(records, { id }) {
    const held = records.find(Character, id)?.preparation;
    return held ? [{ name: NAME, by: 1, when: `It pays off: spend 1 of ${held}` }] : [];
  },
  spend(draft, { id }, _query, used) {
    const held = draft.find(Character, id)?.preparation;
    if (held && used.includes(NAME)) draft.update(Character, id, { preparation: held - 1 });
  },
};
