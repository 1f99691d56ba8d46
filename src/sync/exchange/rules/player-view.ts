import {
  Character,
  charactersIn,
  foodDaysText,
  foodSupplyOf,
  foodSupplyText,
  Party,
} from '../../../characters';
import { Dungeon, playersChart as dungeonChart } from '../../../dungeons';
import { pick, type Records } from '../../../engine';
import { type CharacterGlance, GLANCE_LIMIT } from '../../../tools';
import { playersMapView as landChart, MapPicture, Place } from '../../../world';
import type { HandOver } from './parcel';

export function foodOf(records: Records, id: string | undefined): HandOver['food'] {
  const party = records.find(Party, id);
  if (!party) return undefined;
  const larder = foodSupplyOf(records, party.id);
  return { party: party.name, days: foodDaysText(larder), larder: foodSupplyText(larder) };
}

const DEBILITIES = ['weak', 'shaky', 'sick', 'stunned', 'confused', 'scarred'] as const;

export function glanceAt(character: Character): CharacterGlance {
  const seen = pick(character, Character.players?.othersSee ?? []) as unknown as Character;
  const { name, player, icon, level, hp, maxHp } = seen;
  const debilities = DEBILITIES.filter((one) => seen[one]).join(', ');
  const state = seen.death !== undefined ? 'dead' : hp === 0 ? 'dying' : debilities;
  return {
    id: character.id,
    name,
    player,
    icon,
    calling: seen.calling ?? seen.occupation,
    level,
    hp,
    maxHp,
    state,
  };
}

/** The characters in the party who are not this player's. */
export function othersOf(records: Records, party: string | undefined, player: string): CharacterGlance[] {
  return (party ? charactersIn(records, party) : [])
    .filter((character) => character.player !== player && !character.buried)
    .slice(0, GLANCE_LIMIT)
    .map(glanceAt);
}

export function mapsOf(records: Records): HandOver['maps'] {
  const mapped = new Set([...records.all(Place), ...records.all(MapPicture)].map(({ map }) => map));
  const lands = [landChart(records, '')];
  // A place's own map is reached only through a map that shows the place.
  for (const { places } of lands)
    for (const { id } of places) if (mapped.has(id)) lands.push(landChart(records, id));
  return {
    lands: lands.filter(({ places, ways, picture }) => picture || places.length + ways.length > 0),
    dungeons: records
      .all(Dungeon)
      .map((dungeon) => dungeonChart(records, dungeon))
      .filter((chart) => chart.chambers.length > 0)
      // A dungeon's name may give away what is in it.
      .map((chart, at) => ({ name: `Dungeon ${at + 1}`, chart })),
  } as HandOver['maps'];
}
