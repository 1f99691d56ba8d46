import type { Records } from '../../../engine/records';
import { Party } from '../../party/records';
import { daysText, larderOf, larderText } from '../../party/rules/food';
import { Dungeon } from '../../tarot/records';
import { playersChart as dungeonChart } from '../../tarot/rules/chart';
import { Place } from '../../world/records';
import { playersChart as landChart } from '../../world/rules/chart';
import type { Tidings } from '../records';

export function foodOf(records: Records, id: string | undefined): Tidings['food'] {
  const party = records.find(Party, id);
  if (!party) return undefined;
  const larder = larderOf(records, party.id);
  return { party: party.name, days: daysText(larder), larder: larderText(larder) };
}

export function mapsOf(records: Records): Tidings['maps'] {
  const mapped = new Set(records.all(Place).map(({ map }) => map));
  const lands = [landChart(records, '')];
  // A place's own map is reached only through a map that shows the place.
  for (const { places } of lands)
    for (const { id } of places) if (mapped.has(id)) lands.push(landChart(records, id));
  return {
    lands: lands.filter(({ places, ways }) => places.length + ways.length > 0),
    dungeons: records
      .all(Dungeon)
      .map((dungeon) => ({ name: dungeon.name, chart: dungeonChart(records, dungeon) }))
      .filter(({ chart }) => chart.chambers.length > 0),
  };
}
