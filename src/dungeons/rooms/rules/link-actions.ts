import { type Action, type Outcome, pickOne, type Records, refuse } from '../../../engine';
import { Dungeon, LevelLink, Room } from '../records';
import { enterRoom, leaveDungeon } from './crawl';
import type { Destination, LinkType } from './links';
import { findDestination, linksOf, linkTypeText, splitByEdge } from './links';
import { deal } from './tarot/deal';

const LINKS_PER_ROOM = 12;

function getDestination(records: Records, place: string): Destination {
  return findDestination(records, place) ?? refuse('That room is no longer on the map.');
}

export const addLink: Action<LinkType & { from: string; to: string }> = (draft, { from, to, way, slope }) => {
  const { dungeon } = draft.get(Room, from);
  const there = getDestination(draft, to);
  if (there.level === dungeon) refuse('Both rooms are on this level: join them with a passage on its map.');
  if (linksOf(draft, from).some(({ link }) => link?.way === way && [link.from, link.to].includes(to))) {
    refuse(`This room already has that way to ${there.title}.`);
  }
  for (const end of there.room ? [from, to] : [from]) {
    if (linksOf(draft, end).filter(({ link }) => link).length >= LINKS_PER_ROOM) {
      refuse(`A room can have at most ${LINKS_PER_ROOM} ways to other levels.`);
    }
  }
  draft.add(LevelLink, { from, to, way, slope });
  return { text: `${linkTypeText({ way, slope })} added, to ${there.title}` };
};

/** Deals a level of the same size and realm, and links to a room on its edge. */
export const linkNewLevel: Action<LinkType & { from: string }> = (draft, input, chance) => {
  const here = draft.get(Dungeon, draft.get(Room, input.from).dungeon);
  const { dungeon } = deal(
    draft,
    { rooms: draft.where(Room, 'dungeon', here.id).length, realm: here.realm },
    chance,
  );
  const to = pickOne(chance, splitByEdge(draft.where(Room, 'dungeon', dungeon)).edge);
  addLink(draft, { ...input, to: to.id }, chance);
  return {
    text: `Dealt ${draft.get(Dungeon, dungeon).name}, reached by ${linkTypeText(input).toLowerCase()}`,
  };
};

export const removeLink: Action<string> = (draft, id) => {
  const { from, to, way } = draft.get(LevelLink, id);
  draft.remove(LevelLink, id);
  return {
    text: `Removed the ${way} between ${getDestination(draft, from).name} and ${getDestination(draft, to).name}`,
  };
};

/** The party leaves one level by a link, and enters the room at its other end. */
export const followLink: Action<{ from: string; link: string }, Outcome & { to: Destination }> = (
  draft,
  input,
  chance,
) => {
  const end = linksOf(draft, input.from).find(({ id }) => id === input.link) ?? refuse('That way is gone.');
  const { to } = end;
  leaveDungeon(draft, draft.get(Room, input.from).dungeon, chance);
  if (to.room) enterRoom(draft, { room: to.room.id }, chance);
  return { text: `The party took the ${end.text.toLowerCase()} to ${to.title}`, to };
};
