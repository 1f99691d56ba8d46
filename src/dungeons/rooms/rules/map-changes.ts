import { type Action, type Chance, type Draft, pickOne, refuse } from '../../../engine';
import { drawMajor } from '../../../tools';
import { Dungeon, Passage, Room } from '../records';
import { Meatgrinder } from '../records/crawl';
import { assignCommandWords } from './command-words';
import { enterRoom } from './crawl';
import { type DungeonPlan, exitsOf, planOf } from './dungeon';
import { isClear } from './geometry';
import { meatgrinderOf } from './meatgrinder';
import { roomTitle } from './rooms';
import { stockRoom } from './stock';
import { reachedFrom } from './warnings';

export type MapChange = 'teleport' | 'shift' | 'overlay';
type ApplyChange = (draft: Draft, plan: DungeonPlan, here: Room, chance: Chance) => string;

const teleport: ApplyChange = (draft, plan, here, chance) => {
  const others = plan.rooms.filter(({ id }) => id !== here.id);
  if (others.length === 0) refuse('There is no other room to land in.');
  const room = pickOne(chance, others);
  enterRoom(draft, { room: room.id }, chance);
  return `Teleported to ${roomTitle(plan.realm, room)}`;
};

/** Every way to move one of a room's passages to another room, without a crossing and without cutting a room off. */
function reroutesAt(
  plan: DungeonPlan,
  pivot: Room,
): { passage: string; pivot: Room; from: Room; to: Room }[] {
  const exits = exitsOf(plan, pivot);
  const unjoined = plan.rooms.filter(({ id }) => id !== pivot.id && !exits.some(({ to }) => to.id === id));
  return exits.flatMap(({ passage, to: from }) => {
    const rest = { ...plan, ways: plan.ways.filter((way) => way.passage.id !== passage.id) };
    const beyond = reachedFrom(rest, from);
    return unjoined
      .filter((to) => beyond.has(to.id) && isClear(rest, pivot, to))
      .map((to) => ({ passage: passage.id, pivot, from, to }));
  });
}

const shift: ApplyChange = (draft, plan, here, chance) => {
  const near = reroutesAt(plan, here);
  const reroutes = near.length > 0 ? near : plan.rooms.flatMap((room) => reroutesAt(plan, room));
  if (reroutes.length === 0) refuse('No passage can move without crossing another or cutting a room off.');
  const { passage, pivot, from, to } = pickOne(chance, reroutes);
  draft.update(Passage, passage, { from: pivot.id, to: to.id, opened: undefined });
  assignCommandWords(draft, here.dungeon, chance);
  const [start, old, end] = [pivot, from, to].map((room) => roomTitle(plan.realm, room));
  return `The passage from ${start} now leads to ${end}, not ${old}`;
};

const overlay: ApplyChange = (draft, plan, here, chance) => {
  let card: number;
  do card = drawMajor(draft, chance, 'Overlaid room').value;
  while (card === here.card);
  stockRoom(draft, draft.update(Room, here.id, { overlay: card }), chance);
  return `${roomTitle(plan.realm, { card })} now lies over ${roomTitle(plan.realm, here)}`;
};

/** Changes the map around a room, as the Meatgrinder's last draw said. */
export const changeMap: Action<{ room: string; effect: MapChange }> = (draft, { room, effect }, chance) => {
  const here = draft.get(Room, room);
  const plan = planOf(draft, draft.get(Dungeon, here.dungeon));
  // Read first, as a teleport clears the last draw.
  const meatgrinder = meatgrinderOf(draft, here.dungeon);
  const text = { teleport, shift, overlay }[effect](draft, plan, here, chance);
  if (meatgrinder?.last)
    draft.update(Meatgrinder, meatgrinder.id, { last: { ...meatgrinder.last, result: `${text}.` } });
  return { text };
};
