import type { HeldModifier, Records } from '../../../engine';
import type { ModifierSource } from '../../moves/rules/modifier-sources';
import { Character } from '../../party/records';
import { livingCharactersIn } from '../../party/rules/parties';
import { ClassChoice } from '../records';
import { type Chooser, chooserOf, companionStats, picksInForce } from './picks';

const CUNNING_MOVES = ['dw/ranger-hunt-and-track', 'dw/discern-realities', 'dw/parley'];

function commandModifiers(chooser: Chooser): HeldModifier[] {
  const stats = companionStats(chooser);
  if (!stats || !chooser.moves.includes('dw/ranger-command')) return [];
  const picks = picksInForce(chooser);
  const name = picks['companion-name']?.[0] ?? 'your companion';
  const ferocity = picks['companion-hurt']?.length ? 0 : stats.ferocity;
  const modifiers: HeldModifier[] = [
    {
      name: 'Companion’s ferocity',
      to: 'damage',
      by: ferocity,
      when: `Attacking the same target as ${name}`,
    },
    {
      name: 'Companion’s cunning',
      moves: CUNNING_MOVES,
      by: stats.cunning,
      when: `With ${name}, in its training`,
    },
    {
      name: 'Companion’s armor',
      to: 'armor',
      by: stats.armor,
      when: `Fighting beside ${name}`,
      lasting: true,
    },
  ];
  return modifiers.filter(({ by }) => by !== 0);
}

function elfWeaponModifiers(chooser: Chooser): HeldModifier[] {
  return (picksInForce(chooser)['elf-weapon'] ?? []).map((weapon) => ({
    name: 'Elf Fighter',
    moves: ['dw/hack-and-slash'],
    ability: 'dex',
    when: `${weapon} in hand: precise, so +DEX`,
  }));
}

/** A companion's instinct helps whoever interferes with its ranger. */
function instinctModifiers(records: Records, { id, party }: Character): HeldModifier[] {
  return livingCharactersIn(records, party).flatMap((other) => {
    if (other.id === id || !hasChoices(records, other.id)) return [];
    const by = companionStats(chooserOf(records, other.id))?.instinct;
    const when = `Interfering with ${other.name} and their companion`;
    return by
      ? { name: `Instinct of ${other.name}’s companion`, moves: ['dw/aid-or-interfere'], by, when }
      : [];
  });
}

function hasChoices(records: Records, id: string): boolean {
  return records.where(ClassChoice, 'character', id).length > 0;
}

export const source: ModifierSource = {
  modifiers(records, { id }) {
    const character = records.find(Character, id);
    if (!character) return [];
    const chooser = chooserOf(records, id);
    return [
      ...commandModifiers(chooser),
      ...elfWeaponModifiers(chooser),
      ...instinctModifiers(records, character),
    ];
  },
  circumstances: (records, { id }) =>
    picksInForce(chooserOf(records, id)).quest?.length ? ['on-quest'] : [],
};
