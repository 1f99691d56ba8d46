import {
  addMonsterToFight,
  changeHp,
  createCharacter,
  ensureParty,
  getCaster,
  livingCharactersIn,
  MusterPlan,
  muster,
  OPEN_OUTFIT,
  opponentFrom,
  Party,
  plannedMuster,
  preparableSpells,
  prepareSpells,
  startFunnel,
} from '../../characters';
import { DW_MONSTERS } from '../../content/dungeon-world/monsters/settings';
import { deal, enterRoom, Passage, Room } from '../../dungeons';
import {
  type Action,
  type Chance,
  type Draft,
  type Picture,
  seededChance,
  type TableRegistry,
} from '../../engine';
import { rollTable, toggleKept } from '../../tools';
import { startWildsJourney } from '../../travel';
import { Place, rollWorld } from '../../world';
import { addOwnCampaign } from './rules/own-campaign';

/** Fills an empty campaign with a little of everything, the same each time. */
export const fillSampleCampaign: Action<{ tables: TableRegistry; picture?: Picture }> = (
  draft,
  { tables, picture },
) => {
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
  addHeroes(draft, chance);
  const goblin = DW_MONSTERS.find(({ name }) => name === 'Goblin');
  if (goblin) addMonsterToFight(draft, { ...opponentFrom(goblin), count: 3 }, chance);
  addOwnCampaign(draft, { home, picture }, chance);
  return { text: 'Laid out the sample campaign' };
};

/** A Fighter, and a Cleric with spells prepared. Each comes with gear and a bond. */
function addHeroes(draft: Draft, chance: Chance): void {
  createCharacter(draft, { ...OPEN_OUTFIT, playbook: 'fighter', player: 'Player 1' }, chance);
  const { id } = createCharacter(draft, { ...OPEN_OUTFIT, playbook: 'cleric', player: 'Player 2' }, chance);
  const caster = getCaster(draft, { id, class: 'cleric' });
  const spells = preparableSpells(draft, caster)
    .slice(0, 2)
    .map(({ spell }) => spell.id);
  prepareSpells(draft, { ...caster, spells });
}

/** Walks from the first room, by its passages, until this many are seen. */
function crawl(draft: Draft, dungeon: string, rooms: number, chance: Chance): void {
  const seen = (id: string): boolean => Boolean(draft.get(Room, id).seen);
  enterRoom(draft, { room: (draft.where(Room, 'dungeon', dungeon)[0] as Room).id }, chance);
  for (let count = 1; count < rooms; count++) {
    const way = draft.where(Passage, 'dungeon', dungeon).find(({ from, to }) => seen(from) !== seen(to));
    if (way) enterRoom(draft, { room: seen(way.from) ? way.to : way.from, by: way.id }, chance);
  }
}
