import { CASTING } from '../../../content/dungeon-world/spells/casting';
import { findSpell } from '../../../content/dungeon-world/spells/spells';
import { type Draft, listed, type Outcome, type Records, refuse, sum } from '../../../engine';
import { Bonus } from '../../moves/records';
import { renewHold } from '../../moves/rules/hold';
import { requireActive } from '../../party/rules/creatures';
import { PreparedSpell } from '../records';
import { endSpellsWhere } from './active';
import { type Caster, type CasterRef, getCaster } from './casters';
import { type KnownSpell, knownSpells } from './known';

export function levelLimit({ level }: Caster): number {
  return level + 1;
}

function recordsOf(records: Records, caster: Caster): PreparedSpell[] {
  return records.where(PreparedSpell, 'character', caster.id).filter((one) => one.class === caster.class);
}

/** What they may choose among. */
export function preparableSpells(records: Records, caster: Caster): KnownSpell[] {
  return knownSpells(records, caster).filter(({ level, free }) => !free && level <= caster.level);
}

/** Their cantrips or rotes and what they last prepared, with those since forgotten or revoked. */
export function preparedSpells(records: Records, caster: Caster): (KnownSpell & { lost: boolean })[] {
  const prepared = recordsOf(records, caster);
  return knownSpells(records, caster).flatMap((known) => {
    const record = prepared.find(({ spell }) => spell === known.spell.id);
    return record || known.free ? [{ ...known, lost: record?.lost ?? false }] : [];
  });
}

/** What they can cast. */
export function readySpells(records: Records, caster: Caster): KnownSpell[] {
  return preparedSpells(records, caster).filter(({ lost }) => !lost);
}

/** Prepare Spells, or Commune. */
export function prepareSpells(draft: Draft, input: CasterRef & { spells: readonly string[] }): Outcome {
  const caster = getCaster(draft, input);
  const { id, name } = requireActive(draft, caster.id);
  const { prepareMove, prepareName, penalty, cantrip } = CASTING[caster.class];
  const offered = preparableSpells(draft, caster);
  const chosen = [...new Set(input.spells)].map(
    (wanted) =>
      offered.find(({ spell }) => spell.id === wanted) ??
      refuse(`${name} cannot prepare ${findSpell(wanted)?.name ?? 'that spell'}.`),
  );
  const total = sum(chosen.map(({ level }) => level));
  if (total > levelLimit(caster))
    refuse(`${name} can prepare ${levelLimit(caster)} levels of spells, not ${total}.`);
  for (const old of recordsOf(draft, caster)) draft.remove(PreparedSpell, old.id);
  for (const { spell } of chosen)
    draft.add(PreparedSpell, { character: id, class: caster.class, spell: spell.id, lost: false });
  for (const bonus of draft.where(Bonus, 'character', id))
    if (bonus.name === penalty) draft.remove(Bonus, bonus.id);
  endSpellsWhere(draft, id, ({ endsOn }) => endsOn === 'prepare');
  renewHold(draft, id, prepareMove);
  const names = listed(chosen.map(({ spell }) => spell.name)) || `only ${cantrip.toLowerCase()}s`;
  return { text: `${name}, ${prepareName}: ${names}` };
}

/** Forgets or revokes a spell. */
export function loseSpell(draft: Draft, input: CasterRef & { spell: string }): Outcome {
  const caster = getCaster(draft, input);
  const { spell } =
    readySpells(draft, caster).find((known) => known.spell.id === input.spell) ??
    refuse(`${caster.name} does not have that spell prepared.`);
  const record = recordsOf(draft, caster).find((one) => one.spell === spell.id);
  if (record) draft.update(PreparedSpell, record.id, { lost: true });
  else draft.add(PreparedSpell, { character: caster.id, class: caster.class, spell: spell.id, lost: true });
  return { text: `${caster.name}’s ${spell.name} is ${CASTING[caster.class].lost.toLowerCase()}` };
}

/** After a choice is taken back, drops the spells that rested on it, and any that no longer fit the limit. */
export function dropUnpreparable(draft: Draft, caster: Caster): void {
  const known = knownSpells(draft, caster);
  let room = levelLimit(caster);
  for (const record of recordsOf(draft, caster)) {
    const level = known.find(({ spell }) => spell.id === record.spell)?.level ?? Infinity;
    if (level <= Math.min(room, caster.level)) room -= level;
    else draft.remove(PreparedSpell, record.id);
  }
}
