import type { Outcome } from '../../../engine/action';
import { type Chance, pickOne } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { childOf, type Line } from '../../../engine/tables/line';
import { Roller } from '../../../engine/tables/roller';
import { fillSlots, type Shelf } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';
import { Place } from '../../world/records';
import { isLand } from '../../world/rules/places';
import { terrainOf } from '../tables/terrains';

const spoken = (line: Line): string =>
  fillSlots(line.says ?? line.text, (key) => spoken(childOf(line, key) as Line));

/** A region's name suits `terrain` if that is given, and otherwise decides it. */
export function nameFor(
  type: string,
  shelf: Shelf,
  chance: Chance,
  terrain?: string,
): { name: string; terrain?: string } {
  const roller = new Roller(shelf, chance);
  if (type === 'steading') return { name: roller.roll('wilds/steading-name').text.replace(/ \(.*/, '') };
  if (!isLand({ type })) return { name: capitalised(spoken(roller.roll('wilds/place-name'))) };
  let line = roller.roll('wilds/region-name');
  const at = line.children.findIndex(({ key }) => key === 'terrain');
  const suited = shelf
    .get('wilds/region-name/terrain')
    ?.rows.filter(({ text }) => terrainOf(text) === terrain);
  if (suited?.length) line = roller.revise(line, [at], { how: 'pick', total: pickOne(chance, suited).min });
  return { name: capitalised(spoken(line)), terrain: terrainOf(line.children[at]?.text ?? '') };
}

export function rollName(draft: Draft, { id, shelf }: { id: string; shelf: Shelf }, chance: Chance): Outcome {
  return {
    text: `Named it ${draft.update(Place, id, nameFor(draft.get(Place, id).type, shelf, chance)).name}`,
  };
}
