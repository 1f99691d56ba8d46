import * as v from 'valibot';
import { activeParty, charactersIn } from '../../../characters';
import { Depths, Dungeon, depthsChart, occupiedDungeons, playersChart } from '../../../dungeons';
import { field, pictureField, type Records } from '../../../engine';
import { foodSchema, GLANCE_LIMIT, othersSchema } from '../../../tools';
import { chaseView, chaseViewSchema } from '../../../travel';
import { Handout, handoutTitle, playersMapView } from '../../../world';
import { dungeonChart, landChart } from '../../exchange/rules/chart-schemas';
import { foodOf, glanceAt } from '../../exchange/rules/player-view';

/** What the GM chose to show. With no `id`: the party's dungeon, the world, or the newest handout that all have. */
export interface Subject {
  type: 'party' | 'dungeon' | 'land' | 'chase' | 'roll' | 'handout' | 'nothing';
  id?: string;
}

const square = { x: field.whole(-1e6, 1e6), y: field.whole(-1e6, 1e6) };
const areaSchema = v.object({
  ...square,
  number: field.whole(1, 10_000),
  name: field.line,
  from: v.optional(v.object(square)),
  party: field.flag,
  unique: field.flag,
});
const partySchema = v.object({ characters: othersSchema, food: v.optional(foodSchema) });
export type PartyView = v.InferOutput<typeof partySchema>;

const title = field.line;
export const viewSchema = v.variant('type', [
  v.object({ type: v.literal('party'), title, content: partySchema }),
  v.object({ type: v.literal('dungeon'), title, content: dungeonChart }),
  v.object({ type: v.literal('depths'), title, content: field.list(areaSchema, 10_000) }),
  v.object({ type: v.literal('land'), title, content: landChart }),
  v.object({ type: v.literal('chase'), title, content: chaseViewSchema }),
  v.object({
    type: v.literal('handout'),
    title,
    content: v.object({ title, text: field.note, picture: v.optional(pictureField) }),
  }),
  v.object({ type: v.picklist(['roll', 'nothing']), title }),
]);
export type View = v.InferOutput<typeof viewSchema>;

export const NOTHING: View = { type: 'nothing', title: 'Display' };

function partyView(records: Records): View | undefined {
  const party = activeParty(records)?.id;
  const present = (party ? charactersIn(records, party) : []).filter(({ buried }) => !buried);
  if (present.length === 0) return undefined;
  const characters = present.slice(0, GLANCE_LIMIT).map(glanceAt);
  return { type: 'party', title: 'The party', content: { characters, food: foodOf(records, party) } };
}

function dungeonView(records: Records, id = occupiedDungeons(records).at(-1)?.id): View | undefined {
  // A dungeon's name may give away what is in it.
  const title = 'The way so far';
  const depths = records.find(Depths, id);
  if (depths) return { type: 'depths', title, content: depthsChart(records, depths, false) };
  const dungeon = records.find(Dungeon, id);
  return dungeon && ({ type: 'dungeon', title, content: playersChart(records, dungeon) } as View);
}

function landView(records: Records, id = ''): View | undefined {
  const content = playersMapView(records, id);
  const isBlank = !content.picture && content.places.length + content.ways.length === 0;
  return isBlank ? undefined : { type: 'land', title: content.title, content };
}

function handoutView(records: Records, id: string | undefined, player: string | undefined): View | undefined {
  const handout = records
    .all(Handout)
    .filter(({ everyone, players }) => everyone || (player !== undefined && players.includes(player)))
    .findLast((one) => !id || one.id === id);
  if (!handout) return undefined;
  const title = handoutTitle(handout);
  return { type: 'handout', title, content: { title, text: handout.text, picture: handout.picture } };
}

/** All that leaves the GM's device of a subject: what this player may see, or with none what every player may. */
export function viewOf(records: Records, { type, id }: Subject, player?: string): View | undefined {
  switch (type) {
    case 'party':
      return partyView(records);
    case 'dungeon':
      return dungeonView(records, id);
    case 'land':
      return landView(records, id);
    case 'handout':
      return handoutView(records, id, player);
    case 'chase': {
      const content = chaseView(records);
      return content && { type, title: content.title, content };
    }
    case 'roll':
      return { type, title: 'The last roll' };
    case 'nothing':
      return undefined;
  }
}
