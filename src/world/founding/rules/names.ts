import { TERRAIN_WORDS } from '../../../content/perilous-wilds/founding/terrains';
import { type Chance, type Draft, type Outcome, pickOne, Roller, type TableRegistry } from '../../../engine';
import { Place } from '../../places/records';
import { placeName } from '../../places/rules/naming';
import { isLand } from '../../places/rules/places';

const terrainSuggestedBy = (word: string): string =>
  Object.entries(TERRAIN_WORDS).find(([, words]) => words.split(' ').includes(word))?.[0] ?? 'plains';

/** A region's name suits `terrain` if that is given, and otherwise decides it. */
export function rollNameFor(
  type: string,
  tables: TableRegistry,
  chance: Chance,
  terrain?: string,
): { name: string; terrain?: string } {
  const roller = new Roller(tables, chance);
  if (type === 'steading') return { name: placeName(roller.roll('wilds/steading-name')) };
  if (!isLand({ type })) return { name: placeName(roller.roll('wilds/place-name')) };
  let result = roller.roll('wilds/region-name');
  const index = result.children.findIndex(({ key }) => key === 'terrain');
  const suited = tables
    .get('wilds/region-name/terrain')
    ?.rows.filter(({ text }) => terrainSuggestedBy(text) === terrain);
  if (suited?.length)
    result = roller.revise(result, [index], { how: 'pick', total: pickOne(chance, suited).min });
  return { name: placeName(result), terrain: terrainSuggestedBy(result.children[index]?.text ?? '') };
}

export function rollPlaceName(
  draft: Draft,
  { id, tables }: { id: string; tables: TableRegistry },
  chance: Chance,
): Outcome {
  const { name } = draft.update(Place, id, rollNameFor(draft.get(Place, id).type, tables, chance));
  return { text: `Named it ${name}` };
}
