import { CASTING } from '../../../content/dungeon-world/spells/casting';
import type { Spell } from '../../../content/dungeon-world/spells/spell';
import { type Draft, type Move, type MoveAttempt, type Records, refuse } from '../../../engine';
import { findMove } from '../../compendium/rules/character-moves';
import { endSpellsWhere, spellsInForce } from './active';
import { type Caster, casterFor } from './casters';
import { preparedSpells } from './prepare';

/** Cast a Spell, under the spell's name and with its text. */
export function castingMove(caster: Caster, spell: Spell): Move {
  const move = findMove(CASTING[caster.class].castMove) ?? refuse('Cast a Spell is missing.');
  return { ...move, name: spell.name, text: spell.text, page: spell.page, subject: spell.id };
}

/** What stops them from casting this spell, or with none named, any spell. */
export function whyNotCastable(records: Records, caster: Caster, spellId?: string): string | undefined {
  const bar = spellsInForce(records, caster.id).find(
    ({ spell: { casting } }) =>
      casting === 'barred' || (casting === 'wizard-moves-barred' && caster.class === 'wizard'),
  );
  if (bar) return `${caster.name} cannot cast while ${bar.spell.name} is ongoing.`;
  if (!spellId) return undefined;
  const { lost, prepareName } = CASTING[caster.class];
  const prepared = preparedSpells(records, caster).find(({ spell }) => spell.id === spellId);
  if (!prepared) return `${caster.name} does not have that spell prepared.`;
  return prepared.lost
    ? `${prepared.spell.name} is ${lost.toLowerCase()} until the next ${prepareName}.`
    : undefined;
}

/** Refuses a casting that the rules forbid, and ends the spells that last only until the next. */
export function beginCasting(draft: Draft, { id = '', move }: MoveAttempt): void {
  const caster = casterFor(draft, id, move?.id);
  if (!caster) return;
  const obstacle = whyNotCastable(draft, caster, move?.subject);
  if (obstacle) refuse(obstacle);
  endSpellsWhere(draft, id, ({ endsOn }) => endsOn === 'cast');
}
