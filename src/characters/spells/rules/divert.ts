import { type Draft, type Effect, type Outcome, type Records, refuse } from '../../../engine';
import { hasMove } from '../../compendium/rules/character-moves';
import { bonusFrom, giveBonus } from '../../moves/rules/bonuses';
import { endSpell, getSpellInForce, type SpellInForce, spellsInForce } from './active';

/** A move that ends an ongoing spell, and puts its level towards the next damage. */
export interface Diversion {
  move: string;
  name: string;
  hint: string;
  to: 'damage' | 'damage-taken';
  by: number;
}

export function diversionsOf(
  records: Records,
  { active, spell: { ongoing, level } }: SpellInForce,
): Diversion[] {
  if (!ongoing || level === 0) return [];
  const all: Diversion[] = [
    {
      move: 'dw/wizard-spell-defense',
      name: 'Spell Defense',
      hint: `−${level} to the next damage taken`,
      to: 'damage-taken',
      by: -level,
    },
    {
      move: 'dw/wizard-spell-augmentation',
      name: 'Spell Augmentation',
      hint: `+${level} to the next damage done`,
      to: 'damage',
      by: level,
    },
  ];
  return all.filter(({ move }) => hasMove(records, active.character, move));
}

/** For a result whose damage is still to be rolled: each spell that could be ended to add to it. */
export function augmentations(records: Records, id: string): Effect[] {
  return spellsInForce(records, id).flatMap((inForce) =>
    diversionsOf(records, inForce)
      .filter(({ to }) => to === 'damage')
      .map(
        ({ move, name, by }): Effect => ({
          does: 'divert-spell',
          key: `divert-${inForce.active.id}`,
          label: `End ${inForce.spell.name}: +${by} damage`,
          group: name,
          active: inForce.active.id,
          move,
        }),
      ),
  );
}

export function divertSpell(draft: Draft, { id, move }: { id: string; move: string }): Outcome {
  const inForce = getSpellInForce(draft, id);
  const { name, hint, to, by } =
    diversionsOf(draft, inForce).find((one) => one.move === move) ??
    refuse(`${inForce.spell.name} cannot be used for that.`);
  const { character } = inForce.active;
  giveBonus(draft, character, { name, to, by: bonusFrom(draft, character, name) + by }, false);
  return { text: `${name}. ${endSpell(draft, id).text}: ${hint}` };
}
