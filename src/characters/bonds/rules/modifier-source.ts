import type { ModifierSource } from '../../moves/rules/modifier-sources';
import { Character } from '../../party/records';
import { bondCounts } from './bonds';

export const source: ModifierSource = {
  modifiers(records, { id }) {
    const character = records.find(Character, id);
    return [...(character ? bondCounts(records, character) : [])].map(([partner, by]) => ({
      name: `Bonds with ${partner}`,
      moves: ['dw/aid-or-interfere'],
      when: `Aiding or interfering with ${partner}`,
      by,
    }));
  },
};
