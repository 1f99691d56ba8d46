import { foodDaysText, foodSupplyOf, foodSupplyText, Party } from '../../../characters';
import { Dungeon, playersChart as dungeonChart } from '../../../dungeons';
import type { Records } from '../../../engine';
import { playersMapView as landChart, Place } from '../../../world';
import type { HandOver } from './parcel';

export function foodOf(records: Records, id: string | undefined): HandOver['food'] {
  const party = records.find(Party, id);
  if (!party) return undefined;
  const larder = foodSupplyOf(records, party.id);
  return { party: party.name, days: foodDaysText(larder), larder: foodSupplyText(larder) };
}

export function mapsOf(records: Records): HandOver['maps'] {
  const mapped = new Set(records.all(Place).map(({ map }) => map));
  const lands = [landChart(records, '')];
  // A place's own map is reached only through a map that shows the place.
  for (const { places } of lands)
    for (const { id } of places) if (mapped.has(id)) lands.push(landChart(records, id));
  return {
    lands: lands.filter(({ places, ways }) => places.length + ways.length > 0),
    dungeons: records
      .all(Dungeon)
      .map((dungeon) => dungeonChart(records, dungeon))
      .filter((chart) => chart.chambers.length > 0)
      // A dungeon's name may give away what is in it.
      .map((chart, at) => ({ name: `Dungeon ${at + 1}`, chart })),
  } as HandOver['maps'];
}
