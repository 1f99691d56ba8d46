import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { namedModifiers } from '../../../engine/moves';
import type { ModifierSource } from '../../moves/rules/modifiers';
import { Character } from '../../party/records';
import { Career } from '../records';

/** What a character's starting moves and race move change. */
export const modifierSource: ModifierSource = {
  modifiersOf(records, { id }) {
    const [career] = records.where(Career, 'character', id);
    if (!career) return [];
    return classMoves(career.playbook, [records.get(Character, id).race]).flatMap(namedModifiers);
  },
};
