import { CAST_MOVES } from '../../../content/dungeon-world/spells/casting';
import { type Effect, type HeldModifier, outcomeOf, type Records } from '../../../engine';
import { findMove, hasMove } from '../../compendium/rules/character-moves';
import type { ModifierSource } from '../../moves/rules/modifier-sources';
import type { RolledMove } from '../../moves/rules/roll';
import type { Creature } from '../../party/rules/creatures';
import { livingCharactersIn } from '../../party/rules/parties';
import { spellsInForce } from './active';
import { boostedAmount, boostedDice } from './boosts';
import { castEffects } from './cast-effects';
import { castersOf } from './casters';
import { beginCasting } from './casting';
import { augmentations } from './divert';
import { readySpells } from './prepare';

/** How many penalties from ongoing spells each move ignores. */
const PENALTY_IGNORING_MOVES = [
  { id: 'dw/cleric-providence', name: 'Providence', ignores: 2 },
  { id: 'dw/cleric-serenity', name: 'Serenity', ignores: 1 },
];

function castingPenalties(records: Records, id: string): HeldModifier[] {
  const names = spellsInForce(records, id).flatMap(({ spell }) =>
    spell.casting === 'penalty' ? spell.name : [],
  );
  if (names.length === 0) return [];
  const ignoring = PENALTY_IGNORING_MOVES.find((move) => hasMove(records, id, move.id));
  return [
    ...[...new Set(names)].map((name) => ({
      name: `maintaining ${name}`,
      by: -names.filter((one) => one === name).length,
    })),
    ...(ignoring ? [{ name: ignoring.name, by: Math.min(ignoring.ignores, names.length) }] : []),
  ].map((modifier) => ({ ...modifier, moves: CAST_MOVES }));
}

/** What the party's spells in force give this creature. */
function benefits(records: Records, { id, party }: Creature): HeldModifier[] {
  return livingCharactersIn(records, party)
    .flatMap((member) => spellsInForce(records, member.id))
    .flatMap(({ active: { character, targets, boost }, spell: { name, modifier, forAlly } }) => {
      if (!modifier || !(modifier.anyone || (forAlly ? targets.includes(id) : character === id))) return [];
      const { by, dice } = modifier;
      return [
        { ...modifier, name, by: by && boostedAmount(by, boost), dice: dice && boostedDice(dice, boost) },
      ];
    });
}

function rollEffects(records: Records, roll: RolledMove): Effect[] {
  const own = castEffects(records, roll);
  const move = findMove(roll.move);
  const effects = [...own, ...((move && outcomeOf(move, roll.band).effects) ?? [])];
  const damageToRoll = !roll.damage && effects.some(({ key, does }) => (key ?? does) === 'damage');
  return damageToRoll && roll.character ? [...own, ...augmentations(records, roll.character)] : own;
}

export const source: ModifierSource = {
  modifiers: (records, creature) => [
    ...benefits(records, creature),
    ...(creature.type === 'character' ? castingPenalties(records, creature.id) : []),
  ],
  circumstances: (records, { id }) =>
    castersOf(records, id).some((caster) =>
      readySpells(records, caster).some(({ spell, free }) => !free && spell.level > 0),
    )
      ? ['spell-prepared']
      : [],
  beforeRoll: beginCasting,
  rollEffects,
};
