import { OPTIONS } from '../../../content/perilous-wilds/bestiary/options';
import type { WildsTable } from '../../../content/perilous-wilds/fates/entries';
import { NAME_LIMIT, NOTE_LIMIT } from '../../../engine/fields';
import { promptOf } from '../../../engine/tables/prompt';
import { rowOf, type TableResult } from '../../../engine/tables/result';
import type { TableRegistry } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';
import type { Recipe } from '../records';
import { BLANK, choosing } from './maker';

const SETTLING = ['wilds/details/size', 'wilds/details/number-appearing', 'wilds/details/tag'];

const within = (line: TableResult): TableResult[] => [line, ...line.children.flatMap(within)];
const tableOf = ({ link }: TableResult): string => ('table' in link ? link.table : '');

function withoutDetails(line: TableResult): TableResult {
  return { ...line, children: line.children.filter(({ adds }) => !adds).map(withoutDetails) };
}

/** The first creature or unnatural entity in a result, however deep it lies. */
export function creatureIn(result: TableResult): TableResult | undefined {
  return within(result).find((line) => /^wilds\/(creature|danger\/entity)/.test(tableOf(line)));
}

/** The options that a line settles: by its row, or by the words typed over it. */
function optionsOf(line: TableResult, shelf: TableRegistry): string[] {
  const table = shelf.get(tableOf(line)) as WildsTable | undefined;
  const row = table && rowOf(table, line);
  const words: string[] = row ? Object.values(row.effect ?? {}) : line.text.split(/[^\w-]+/);
  return words
    .map((word) => word.toLowerCase().replace('medium-sized', 'human-size'))
    .filter((word) => OPTIONS.some(({ id, tag }) => id === word && (tag || id === 'human-size')));
}

/** Takes the size, number appearing and tags that a result has settled. */
export function recipeFrom(result: TableResult, shelf: TableRegistry): Recipe {
  const creature = withoutDetails(creatureIn(result) ?? result);
  // Inner lines first, so that a Small goblin gives way to the Huge above it, and details last.
  const ids = [
    ...within(creature).reverse(),
    ...within(result).filter((line) => SETTLING.includes(tableOf(line))),
  ].flatMap((line) => optionsOf(line, shelf));
  const name = promptOf(creature).replace(/^an? /i, '');
  return {
    ...BLANK,
    name: capitalised(name).slice(0, NAME_LIMIT),
    description: promptOf(result).slice(0, NOTE_LIMIT),
    options: ids.reduce(choosing, BLANK.options),
  };
}
