import { BOND, FIRST_BLANK, SECOND_BLANK } from '../../../content/funnel-world/villagers/bonds';
import type { Draft } from '../../../engine';
import { byId, type Chance, pickOne, type Records, Roller, type TableResult, textOf } from '../../../engine';
import { Character } from '../../party/records';
import { charactersIn } from '../../party/rules/parties';
import { VillagerOrigin } from '../records';
import { VILLAGER_TABLES } from './tables';

export type Bond = Pick<VillagerOrigin, 'bond' | 'named' | 'worded'>;

export function blanksIn(bond: TableResult): string[] {
  const text = textOf(bond);
  return [FIRST_BLANK, SECOND_BLANK].filter((blank) => text.includes(blank));
}

/** A rolled bond's text, with these people in its blanks. */
export function wordBond(bond: TableResult, people: readonly (Character | undefined)[]): string {
  return blanksIn(bond).reduce(
    (text, blank, index) =>
      text.replace(blank, (_, at) => people[index]?.name ?? `${at === 0 ? 'A' : 'a'} fellow villager`),
    textOf(bond),
  );
}

export function rollBond(chance: Chance): TableResult {
  return new Roller(VILLAGER_TABLES, chance).roll(BOND.id);
}

/** Fills a bond's blanks: with those in `kept` who are still here, or else with other players' villagers first. */
export function fillBond(
  rolled: TableResult,
  character: Character,
  party: readonly Character[],
  kept: readonly string[],
  chance: Chance,
): Bond {
  const others = party.filter(({ id }) => id !== character.id);
  let bond = rolled;
  while (others.length < 2 && bond.children.length > 0 && blanksIn(bond).includes(SECOND_BLANK)) {
    bond = new Roller(VILLAGER_TABLES, chance).revise(bond, [0], { how: 'roll' });
  }
  const named: string[] = [];
  for (const index of blanksIn(bond).keys()) {
    const free = others.filter(({ id }) => !named.includes(id));
    const otherPlayers = free.filter(({ player }) => player !== character.player);
    const pool = otherPlayers.length > 0 ? otherPlayers : free;
    const who = free.find(({ id }) => id === kept[index]) ?? (pool[0] && pickOne(chance, pool));
    named.push(who?.id ?? '');
  }
  const people = named.map((id) => others.find((other) => other.id === id));
  return { bond, named, worded: wordBond(bond, people) };
}

export function writeBond(
  draft: Draft,
  origin: VillagerOrigin,
  rolled: TableResult,
  kept: readonly string[],
  chance: Chance,
): string {
  const character = draft.get(Character, origin.character);
  // A bond may go on naming the dead, but no new one does.
  const party = charactersIn(draft, character.party).filter(
    ({ id, death }) => death === undefined || kept.includes(id),
  );
  const bond = fillBond(rolled, character, party, kept, chance);
  draft.update(VillagerOrigin, origin.id, bond);
  return draft.update(Character, character.id, { bond: bond.worded }).bond;
}

/** In the order in which they were mustered. */
export function originsIn(records: Records, party: string): VillagerOrigin[] {
  return charactersIn(records, party)
    .flatMap(({ id }) => records.where(VillagerOrigin, 'character', id))
    .sort(byId);
}

/** Finds someone for each rolled bond in the party that names no one, or someone who is gone. */
export function repairBonds(draft: Draft, party: string, chance: Chance): void {
  for (const origin of originsIn(draft, party)) {
    if (draft.get(Character, origin.character).bond !== origin.worded) continue;
    if (origin.named.some((id) => !draft.find(Character, id))) {
      writeBond(draft, origin, origin.bond, origin.named, chance);
    }
  }
}
