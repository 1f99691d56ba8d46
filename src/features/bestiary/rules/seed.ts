import { NAME_LIMIT, NOTE_LIMIT } from '../../../engine/fields';
import type { Line } from '../../../engine/tables/line';
import { promptOf } from '../../../engine/tables/prompt';
import { capitalised } from '../../../engine/words';
import type { Recipe } from '../records';
import { OPTIONS } from '../tables/options';
import { BLANK, choosing } from './maker';

const within = (line: Line): Line[] => [line, ...line.children.flatMap(within)];
const tableOf = ({ link }: Line): string => ('table' in link ? link.table : '');

function withoutDetails(line: Line): Line {
  return { ...line, children: line.children.filter(({ adds }) => !adds).map(withoutDetails) };
}

/** The first creature in a result, however deep it lies. */
export function creatureIn(result: Line): Line | undefined {
  return within(result).find((line) => tableOf(line).startsWith('wilds/creature'));
}

/** Takes the size, number appearing and tags that a result names, rolled or typed. */
export function recipeFrom(result: Line): Recipe {
  const creature = creatureIn(result) ?? result;
  // Inner lines first, so that "goblin (Small)" gives way to the "+ Huge" above it, and details last.
  const lines = [
    ...within(withoutDetails(creature)).reverse(),
    ...within(result).filter((line) => /details\/(size|number-appearing|tag)$/.test(tableOf(line))),
  ].filter((line) => /creature|entity\/|size|number-appearing|tag/.test(tableOf(line)));
  const ids = lines
    .flatMap(
      ({ text }) =>
        text
          .toLowerCase()
          .replace('medium-sized', 'human-size')
          .match(/[a-z-]+/g) ?? [],
    )
    .filter((word) => OPTIONS.some(({ id, tag }) => id === word && (tag || id === 'human-size')));
  const name = promptOf(withoutDetails(creature)).replace(/^an? /i, '');
  return {
    ...BLANK,
    name: capitalised(name).slice(0, NAME_LIMIT),
    description: promptOf(result).slice(0, NOTE_LIMIT),
    options: ids.reduce(choosing, BLANK.options),
  };
}
