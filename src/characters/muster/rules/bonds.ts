import { BOND, THEM, THIRD } from '../../../content/funnel-world/villagers/bonds';
import { shelf } from '../../../content/funnel-world/villagers/tables';
import { type Chance, pickOne } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { byId, type Records } from '../../../engine/records';
import { type TableResult, textOf } from '../../../engine/tables/result';
import { Roller } from '../../../engine/tables/roller';
import { Character } from '../../party/records';
import { membersOf } from '../../party/rules/parties';
import { Origin } from '../records';

export type Bond = Pick<Origin, 'bond' | 'named' | 'worded'>;

export function blanksIn(bond: TableResult): string[] {
  const text = textOf(bond);
  return [THEM, THIRD].filter((blank) => text.includes(blank));
}

export function rollBond(chance: Chance): TableResult {
  return new Roller(shelf, chance).roll(BOND.id);
}

/** Fills a bond's blanks: with those in `kept` who are still here, or else with other players' villagers first. */
export function finishBond(
  line: TableResult,
  self: Character,
  party: readonly Character[],
  kept: readonly string[],
  chance: Chance,
): Bond {
  const others = party.filter(({ id }) => id !== self.id);
  let bond = line;
  while (others.length < 2 && bond.children.length > 0 && blanksIn(bond).includes(THIRD)) {
    bond = new Roller(shelf, chance).revise(bond, [0], { how: 'roll' });
  }
  const named: string[] = [];
  let worded = textOf(bond);
  for (const [index, blank] of blanksIn(bond).entries()) {
    const free = others.filter(({ id }) => !named.includes(id));
    const apart = free.filter(({ player }) => player !== self.player);
    const pool = apart.length > 0 ? apart : free;
    const who = free.find(({ id }) => id === kept[index]) ?? (pool[0] && pickOne(chance, pool));
    named.push(who?.id ?? '');
    worded = worded.replace(blank, (_, at) => who?.name ?? `${at === 0 ? 'A' : 'a'} fellow villager`);
  }
  return { bond, named, worded };
}

export function writeBond(
  draft: Draft,
  origin: Origin,
  line: TableResult,
  kept: readonly string[],
  chance: Chance,
): string {
  const self = draft.get(Character, origin.character);
  // A bond may go on naming the dead, but no new one does.
  const party = membersOf(draft, self.party).filter(
    ({ id, death }) => death === undefined || kept.includes(id),
  );
  const bond = finishBond(line, self, party, kept, chance);
  draft.update(Origin, origin.id, bond);
  return draft.update(Character, self.id, { bond: bond.worded }).bond;
}

/** In the order in which they were mustered. */
export function originsIn(records: Records, party: string): Origin[] {
  return membersOf(records, party)
    .flatMap(({ id }) => records.where(Origin, 'character', id))
    .sort(byId);
}

/** Finds someone for each rolled bond in the party that names no one, or someone who is gone. */
export function mendBonds(draft: Draft, party: string, chance: Chance): void {
  for (const origin of originsIn(draft, party)) {
    if (draft.get(Character, origin.character).bond !== origin.worded) continue;
    if (origin.named.some((id) => !draft.find(Character, id))) {
      writeBond(draft, origin, origin.bond, origin.named, chance);
    }
  }
}

/** Gives a character a new name, in their party's bonds too. */
export function rename(draft: Draft, id: string, name: string): void {
  const was = draft.get(Character, id);
  const party = membersOf(draft, was.party);
  // Longest first, so that "Olo the 2nd" is not taken for "Olo".
  const names = party
    .map((member) => member.name)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const escaped = names.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyName = new RegExp(`(^|[^\\p{L}\\p{N}])(${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  const renamed = (text: string): string =>
    text.replace(anyName, (all, before, found) => (found && found === was.name ? before + name : all));
  draft.update(Character, id, { name });
  for (const member of party) draft.update(Character, member.id, { bond: renamed(member.bond) });
  for (const origin of draft.all(Origin)) {
    if (origin.named.includes(id)) draft.update(Origin, origin.id, { worded: renamed(origin.worded) });
  }
}
