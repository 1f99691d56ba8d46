import { KUYAMA_SUGGESTIONS } from '../../../content/rushlight/bestiary/suggestions';
import type { Creatures } from '../../../content/undercroft/realms/realm';
import type { Records, TableRegistry, TableResult } from '../../../engine';
import { promptOf, rowOf, searchKey, tableIdOf } from '../../../engine';
import type { MonsterChoices } from '../records';
import { bestiaryIn } from './entries';
import { choicesFromResult, creatureIn, rolledNumberIn, rolledOrganizationIn } from './from-result';
import { DEFAULT_CHOICES, figuresOf, ORGANIZATIONS, statsFrom } from './maker';
import type { CreatureSource } from './source';
import { firstNamedIn, MAKER, nearestMonster, type Opponent, opponentFrom } from './suggestions';

/** A creature that a room or a table's result names, ready for a fight or for the Monster Maker. */
interface MetCreature extends Opponent {
  /** Absent where its organization decides. */
  count?: number;
  choices: MonsterChoices;
}

/** The bestiary's monster of that very name, or else the nearest one's figures, or else the Monster Maker's. */
function opponentFor(records: Records, choices: MonsterChoices): Opponent {
  const key = searchKey(choices.name);
  const known = bestiaryIn(records).find(({ monster }) =>
    ['', 's', 'es'].some((ending) => key === searchKey(monster.name) + ending),
  );
  if (known) return opponentFrom(known.monster);
  const made = statsFrom(choices);
  const nearest = nearestMonster(choices.name);
  // A huge rat is nothing like a rat.
  if (!nearest || (made.tags.includes('Huge') && !nearest.tags.includes('Huge')))
    return { monster: made, suggested: MAKER };
  return { monster: { ...made, ...figuresOf(nearest) }, suggested: nearest.name };
}

function namedEncounter(records: Records, name: string, count?: number): MetCreature {
  const choices = { ...DEFAULT_CHOICES, name };
  return { ...opponentFor(records, choices), count, choices };
}

/** A rolled Number Appearing overrules the monster's own organization. */
function rolledEncounter(records: Records, result: TableResult, tables: TableRegistry): MetCreature {
  const choices = choicesFromResult(result, tables);
  const { monster, suggested } = opponentFor(records, choices);
  const organization = rolledOrganizationIn(result, tables);
  const tags = organization
    ? [organization, ...monster.tags.filter((tag) => !ORGANIZATIONS.includes(tag))]
    : monster.tags;
  return { monster: { ...monster, tags }, suggested, count: rolledNumberIn(result), choices };
}

/** "7 goblins" and "7 angry goblins" are seven, and "an angry goblin" is one. */
function writtenCount(text: string, name: string): number | undefined {
  const before = (number: string, ending = ''): RegExp =>
    new RegExp(`\\b(${number}) ([a-z]+ )?${name}${ending}`);
  return Number(before('\\d+').exec(text)?.[1]) || (before('an?', '\\b').test(text) ? 1 : undefined);
}

/** In prose, only a monster of the bestiary or one of Kuyama's creatures counts: "3 goblins on a raft". */
function writtenEncounter(records: Records, text: string): MetCreature | undefined {
  const monsters = bestiaryIn(records).map(({ monster }) => monster);
  const kuyama = Object.keys(KUYAMA_SUGGESTIONS).map((name) => ({ name }));
  const name = firstNamedIn(text, [...monsters, ...kuyama])?.name;
  if (!name) return undefined;
  return namedEncounter(records, name, writtenCount(searchKey(text), searchKey(name)));
}

/** `tables` are the books'. A result from any other table is in the GM's words. */
export function encounterFrom(
  records: Records,
  source: CreatureSource,
  tables: TableRegistry,
): MetCreature | undefined {
  if ('name' in source) return namedEncounter(records, source.name, source.count);
  const { result } = source;
  if (creatureIn(result)) return rolledEncounter(records, result, tables);
  const table = tables.get(tableIdOf(result));
  const row = table && rowOf(table, result);
  if (!row || table?.book === 'kuyama') return writtenEncounter(records, promptOf(result));
  const { name, count } = (row.effect as { creatures?: Creatures } | undefined)?.creatures ?? {};
  return name ? namedEncounter(records, name, typeof count === 'number' ? count : undefined) : undefined;
}
