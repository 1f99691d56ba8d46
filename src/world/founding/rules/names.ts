import { terrainOf } from '../../../content/perilous-wilds/founding/terrains';
import type { Outcome } from '../../../engine/action';
import { type Chance, pickOne } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { Roller } from '../../../engine/tables/roller';
import type { TableRegistry } from '../../../engine/tables/table';
import { Place } from '../../map/records';
import { placeName } from '../../map/rules/naming';
import { isLand } from '../../map/rules/places';

/** A region's name suits `terrain` if that is given, and otherwise decides it. */
export function nameFor(
  type: string,
  shelf: TableRegistry,
  chance: Chance,
  terrain?: string,
): { name: string; terrain?: string } {
  const roller = new Roller(shelf, chance);
  if (type === 'steading') return { name: placeName(roller.roll('wilds/steading-name')) };
  if (!isLand({ type })) return { name: placeName(roller.roll('wilds/place-name')) };
  let line = roller.roll('wilds/region-name');
  const at = line.children.findIndex(({ key }) => key === 'terrain');
  const suited = shelf
    .get('wilds/region-name/terrain')
    ?.rows.filter(({ text }) => terrainOf(text) === terrain);
  if (suited?.length) line = roller.revise(line, [at], { how: 'pick', total: pickOne(chance, suited).min });
  return { name: placeName(line), terrain: terrainOf(line.children[at]?.text ?? '') };
}

export function rollName(
  draft: Draft,
  { id, shelf }: { id: string; shelf: TableRegistry },
  chance: Chance,
): Outcome {
  return {
    text: `Named it ${draft.update(Place, id, nameFor(draft.get(Place, id).type, shelf, chance)).name}`,
  };
}
