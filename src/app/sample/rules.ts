import {
  changeHp,
  ensureParty,
  livingCharactersIn,
  MusterPlan,
  muster,
  Party,
  plannedMuster,
  startFunnel,
} from '../../characters';
import { deal, enterRoom, Passage, Room } from '../../dungeons';
import { type Action, type Chance, type Draft, seededChance, type TableRegistry } from '../../engine';
import { rollTable, toggleKept } from '../../tools';
import { startWildsJourney } from '../../travel';
import { Place, rollWorld } from '../../world';

/** Fills an empty campaign with a little of everything, the same each time. */
export const fillSampleCampaign: Action<TableRegistry> = (draft, tables) => {
  const chance = seededChance('rushlight');
  muster(draft, plannedMuster(draft.set(MusterPlan, { players: 3, each: 2 })), chance);
  const party = draft.update(Party, ensureParty(draft).id, { rations: 30 }).id;
  const sturdy = livingCharactersIn(draft, party).find(({ hp }) => hp > 1);
  if (sturdy) changeHp(draft, { id: sturdy.id, by: -1 });
  startFunnel(draft, 'funnel/dog-men', chance);
  crawl(draft, deal(draft, { rooms: 10 }, chance).dungeon, 5, chance);
  rollWorld(draft, tables, chance);
  const [home, town] = draft.where(Place, 'type', 'steading') as [Place, Place];
  startWildsJourney(draft, {
    party,
    name: town.name,
    days: 4,
    safe: false,
    pace: 1,
    from: home.id,
    to: town.id,
  });
  toggleKept(draft, rollTable(draft, { tables, table: 'wilds/discovery' }, chance).id, chance);
  return { text: 'Laid out the sample campaign. Tap anything to try it' };
};

/** Walks from the first room, by its passages, until this many are seen. */
function crawl(draft: Draft, dungeon: string, rooms: number, chance: Chance): void {
  const seen = (id: string): boolean => Boolean(draft.get(Room, id).seen);
  enterRoom(draft, { room: (draft.where(Room, 'dungeon', dungeon)[0] as Room).id }, chance);
  for (let count = 1; count < rooms; count++) {
    const way = draft.where(Passage, 'dungeon', dungeon).find(({ from, to }) => seen(from) !== seen(to));
    if (way) enterRoom(draft, { room: seen(way.from) ? way.to : way.from, by: way.id }, chance);
  }
}
