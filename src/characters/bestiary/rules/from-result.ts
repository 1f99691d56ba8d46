import { OPTIONS } from '../../../content/perilous-wilds/bestiary/options';
import type { WildsTable } from '../../../content/perilous-wilds/fates/entries';
import type { TableRegistry } from '../../../engine';
import {
  capitalised,
  firstNumberIn,
  NAME_LIMIT,
  NOTE_LIMIT,
  promptOf,
  resultsIn,
  rowOf,
  type TableResult,
  tableIdOf,
} from '../../../engine';
import type { MonsterChoices } from '../records';
import { DEFAULT_CHOICES, ORGANIZATIONS, withOption } from './maker';

const NUMBER_TABLE = 'wilds/details/number-appearing';
const DETAIL_TABLES = ['wilds/details/size', NUMBER_TABLE, 'wilds/details/tag'];

function withoutDetails(result: TableResult): TableResult {
  return { ...result, children: result.children.filter(({ adds }) => !adds).map(withoutDetails) };
}

/** The first creature or unnatural entity in a result, however deep it lies. */
export function creatureIn(root: TableResult): TableResult | undefined {
  return resultsIn(root).find((result) =>
    /^wilds\/(creature|(dungeon\/)?danger\/entity)/.test(tableIdOf(result)),
  );
}

/** The Monster Maker options that a result gives, by its row or by the words typed over it. */
function optionsOf(result: TableResult, tables: TableRegistry): string[] {
  const table = tables.get(tableIdOf(result)) as WildsTable | undefined;
  const row = table && rowOf(table, result);
  const words: string[] = row ? Object.values(row.effect ?? {}) : result.text.split(/[^\w-]+/);
  return words
    .map((word) => word.toLowerCase().replace('medium-sized', 'human-size'))
    .filter((word) => OPTIONS.some(({ id, tag }) => id === word && (tag || id === 'human-size')));
}

/** Solitary, Group or Horde, if a row of the result says which. */
export function rolledOrganizationIn(root: TableResult, tables: TableRegistry): string | undefined {
  return resultsIn(root)
    .filter((result) => tableIdOf(result) === NUMBER_TABLE || creatureIn(result) === result)
    .flatMap((result) => optionsOf(result, tables).map(capitalised))
    .find((tag) => ORGANIZATIONS.includes(tag));
}

/** How many there are, if Number Appearing was rolled or typed. */
export function rolledNumberIn(root: TableResult): number | undefined {
  const line = resultsIn(root).find((result) => tableIdOf(result) === NUMBER_TABLE);
  return (line && firstNumberIn((line.children[0] ?? line).text)) || undefined;
}

/** Takes the size, number appearing and tags from a table result. */
export function choicesFromResult(root: TableResult, tables: TableRegistry): MonsterChoices {
  const creature = withoutDetails(creatureIn(root) ?? root);
  // Later options win: a parent's Huge replaces its goblin's Small, and added details replace both.
  const ids = [
    ...resultsIn(creature).reverse(),
    ...resultsIn(root).filter((result) => DETAIL_TABLES.includes(tableIdOf(result))),
  ].flatMap((result) => optionsOf(result, tables));
  const name = promptOf(creature).replace(/^an? /i, '');
  return {
    ...DEFAULT_CHOICES,
    name: capitalised(name).slice(0, NAME_LIMIT),
    description: promptOf(root).slice(0, NOTE_LIMIT),
    options: ids.reduce(withOption, DEFAULT_CHOICES.options),
  };
}
