import type { Boost } from '../../../content/dungeon-world/spells/casting';
import type { Spell } from '../../../content/dungeon-world/spells/spell';
import { findSpell } from '../../../content/dungeon-world/spells/spells';
import {
  type Chance,
  type Draft,
  joinSentences,
  type Outcome,
  type Records,
  refuse,
  rollDice,
} from '../../../engine';
import { getCreature } from '../../party/rules/creatures';
import { ActiveSpell } from '../records';
import { boostedDice } from './boosts';

export interface SpellInForce {
  active: ActiveSpell;
  spell: Spell;
}

/** The ongoing spells that a character maintains, and those others that last. Oldest first. */
export function spellsInForce(records: Records, id: string): SpellInForce[] {
  return records.where(ActiveSpell, 'character', id).flatMap((active) => {
    const spell = findSpell(active.spell);
    return spell ? [{ active, spell }] : [];
  });
}

export function getSpellInForce(records: Records, id: string): SpellInForce {
  const active = records.get(ActiveSpell, id);
  return { active, spell: findSpell(active.spell) ?? refuse('Rushlight does not know that spell.') };
}

export function endSpellsWhere(draft: Draft, id: string, ends: (spell: Spell) => boolean): void {
  for (const { active, spell } of spellsInForce(draft, id))
    if (ends(spell)) draft.remove(ActiveSpell, active.id);
}

interface Start {
  id: string;
  spell: Spell;
  target?: string;
  boost?: Boost;
}

export function startSpell(draft: Draft, { id, spell, target, boost }: Start, chance: Chance): Outcome {
  const { name } = getCreature(draft, id);
  if (spell.endsOn === 'recast') endSpellsWhere(draft, id, (other) => other === spell);
  const hold = spell.hold
    ? rollDice(boostedDice(spell.hold, boost), chance, `${spell.name}’s hold`).total
    : undefined;
  draft.add(ActiveSpell, { character: id, spell: spell.id, targets: target ? [target] : [], hold, boost });
  const on = target ? ` on ${getCreature(draft, target).name}` : '';
  return { text: joinSentences(`${name} maintains ${spell.name}${on}`, hold ? `${hold} hold` : undefined) };
}

/** For a spell whose targets are doubled: the second joins the same casting, and adds no penalty. */
export function addSecondTarget(draft: Draft, { id, spell, target }: Omit<Start, 'boost'>): Outcome {
  const { active } =
    spellsInForce(draft, id).findLast((one) => one.spell === spell) ?? refuse(`${spell.name} has ended.`);
  if (!target) return { text: `${spell.name} has a second target` };
  draft.update(ActiveSpell, active.id, { targets: [...new Set([...active.targets, target])] });
  return { text: `${spell.name} is also on ${getCreature(draft, target).name}` };
}

export function endSpell(draft: Draft, id: string): Outcome {
  const { active, spell } = getSpellInForce(draft, id);
  draft.remove(ActiveSpell, id);
  return { text: `${getCreature(draft, active.character).name} ended ${spell.name}` };
}

/** The spell ends with its last hold. */
export function spendSpellHold(draft: Draft, id: string): Outcome {
  const { active, spell } = getSpellInForce(draft, id);
  const hold = (active.hold ?? refuse(`${spell.name} has no hold.`)) - 1;
  if (hold <= 0) return endSpell(draft, id);
  draft.update(ActiveSpell, id, { hold });
  return { text: `${spell.name}: ${hold} hold left` };
}
