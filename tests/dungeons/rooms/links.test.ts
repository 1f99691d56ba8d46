import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutLevels } from '../../../src/dungeons/list/chart';
import { Dungeon, LevelLink, LINK_WAYS, Room } from '../../../src/dungeons/rooms/records';
import { deleteDungeon } from '../../../src/dungeons/rooms/rules/dungeon';
import { levelConnectionsOf, levelsOf } from '../../../src/dungeons/rooms/rules/levels';
import {
  addLink,
  followLink,
  linkNewLevel,
  removeLink,
} from '../../../src/dungeons/rooms/rules/link-actions';
import { linksOf, splitByEdge } from '../../../src/dungeons/rooms/rules/links';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { MemoryStore } from '../../../src/engine/memory-store';

/** Dungeons of one room each. */
function underworld(...cards: number[]) {
  const game = new MemoryStore();
  const rooms = cards.map(
    (card) =>
      game.act((draft) => {
        const dungeon = draft.add(Dungeon, { name: `Level ${card}`, realm: 'weird' }).id;
        return { text: 'Made', room: draft.add(Room, { dungeon, card, reversed: false, x: 0, y: 0 }) };
      }, undefined).room,
  );
  const link = (
    from: string,
    to: string,
    slope: LevelLink['slope'] = 'down',
    way: LevelLink['way'] = 'stairs',
  ) => game.act(addLink, { from, to, way, slope });
  return { game, rooms, link };
}

test('stairs down are stairs up from below, and go from both ends at once', () => {
  const {
    game,
    rooms: [top, foot],
    link,
  } = underworld(2, 9);
  link(top.id, foot.id);
  expect(linksOf(game, top.id)).toMatchObject([
    { text: 'Stairs down', to: { title: 'Level 9, IX · Dining room' } },
  ]);
  expect(linksOf(game, foot.id)).toMatchObject([
    { text: 'Stairs up', to: { title: 'Level 2, II · Parlor' } },
  ]);
  game.act(removeLink, linksOf(game, foot.id)[0].id);
  expect(linksOf(game, top.id)).toEqual([]);
});

test('a link to its own level, to nowhere, made twice or past the limit is refused', () => {
  const {
    rooms: [hub, ...others],
    link,
  } = underworld(...Array(14).fill(2));
  expect(() => link(hub.id, hub.id)).toThrow('on this level');
  expect(() => link(hub.id, 'constructor')).toThrow('no longer');
  for (const other of others.slice(1)) link(hub.id, other.id);
  expect(() => link(others[1].id, hub.id, 'up')).toThrow('already');
  expect(() => link(others[0].id, hub.id)).toThrow('at most 12');
});

test('the party goes down the stairs, and out by the Teleporter', () => {
  const {
    game,
    rooms: [top, gate],
    link,
  } = underworld(2, 1);
  link(top.id, gate.id);
  game.act((draft) => ({ text: draft.update(Dungeon, top.dungeon, { party: top.id }).name }), undefined);
  game.act(followLink, { from: top.id, link: game.all(LevelLink)[0].id });
  expect(game.all(Dungeon).map(({ party }) => party)).toEqual([undefined, gate.id]);
  expect(game.get(Room, gate.id).seen).toBe(true);
  expect(game.act(followLink, { from: gate.id, link: linksOf(game, gate.id)[0].id }).to.name).toBe(
    'The City',
  );
  expect(game.all(Dungeon).map(({ party }) => party)).toEqual([undefined, undefined]);
});

test('a new level is as large as this one, and either takes its links with it when deleted', () => {
  for (const doomed of [0, 1]) {
    const game = new MemoryStore();
    game.act(deal, { rooms: 7 });
    game.act(linkNewLevel, { from: game.all(Room)[0].id, way: 'shaft', slope: 'down' });
    expect([game.all(Room).length, game.all(LevelLink).length]).toEqual([14, 1]);
    game.act(deleteDungeon, game.all(Dungeon)[doomed].id);
    expect(game.all(LevelLink)).toEqual([]);
  }
});

test('only the middle of a 3 by 3 grid is off the edge', () => {
  const grid = Array.from({ length: 9 }, (_, at) => ({
    card: at + 1,
    x: (at % 3) * 100,
    y: Math.floor(at / 3) * 140,
  }));
  expect(splitByEdge(grid as Room[]).inner.map(({ card }) => card)).toEqual([5]);
});

test('depth follows the slopes, whichever level was dealt first', () => {
  const {
    game,
    rooms: [middle, top, beside],
    link,
  } = underworld(2, 3, 4);
  link(middle.id, top.id, 'up');
  link(middle.id, beside.id, 'level');
  link(beside.id, 'ossuary');
  link(beside.id, 'city', 'up');
  expect(levelsOf(game, levelConnectionsOf(game)).map(({ id, depth }) => [id, depth])).toEqual([
    ['city', 0],
    [top.dungeon, 1],
    [middle.dungeon, 2],
    [beside.dungeon, 2],
    ['ossuary', 3],
  ]);
});

test('the chart draws every link once, and rails from different levels never run together', () => {
  const ways = fc.tuple(
    fc.nat(4),
    fc.nat(6),
    fc.constantFrom('up', 'level', 'down'),
    fc.constantFrom(...LINK_WAYS),
  );
  const selector = ([from, to]: [number, number, ...unknown[]]) => [from, to].sort().join();
  fc.assert(
    fc.property(fc.uniqueArray(ways, { selector }), (all) => {
      const { game, rooms, link } = underworld(2, 3, 4, 5, 6);
      const places = [...rooms.map(({ id }) => id), 'city', 'ossuary'];
      const made = all.filter(([from, to]) => from !== to);
      for (const [from, to, slope, way] of made) link(places[from], places[to], slope, way);
      const crossings = levelConnectionsOf(game);
      const linkRows = layOutLevels(levelsOf(game, crossings), crossings).levelRows.flatMap(
        (floor) => floor.linkRows,
      );
      expect(linkRows).toHaveLength(made.length);
      for (const one of linkRows) {
        const sharing = linkRows.filter(({ lane, topRow }) => lane === one.lane && topRow !== one.topRow);
        expect(sharing.filter(({ row, topRow }) => row >= one.topRow && topRow <= one.row)).toEqual([]);
      }
    }),
    { seed: 5 },
  );
});
