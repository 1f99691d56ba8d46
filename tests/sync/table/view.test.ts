import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fillSampleCampaign } from '../../../src/app/sample/rules';
import { Character } from '../../../src/characters/party/records';
import { Area, Depths } from '../../../src/dungeons/depths/records';
import { rollDungeon } from '../../../src/dungeons/depths/rules/dungeon';
import { seeWhatTheyFind } from '../../../src/dungeons/depths/rules/explore';
import { Dungeon, Room } from '../../../src/dungeons/rooms/records';
import { enterRoom } from '../../../src/dungeons/rooms/rules/crawl';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { viewOf, viewSchema } from '../../../src/sync/table/rules/view';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';
import { BLANK_SETUP, startChase } from '../../../src/travel/chase/rules/setup';
import { addHandout } from '../../../src/world/handouts/rules/handouts';
import { Place } from '../../../src/world/places/records';

const SECRET = 'Hush';

function sample(seed = 'view') {
  const game = new MemoryStore(seededChance(seed));
  game.act(fillSampleCampaign, { tables });
  return game;
}

const change = (game, kind, id, fields) => game.act(edit(kind, id, fields, 'Edited'), undefined);

test.each(['a', 'b', 'c'])('no view holds what the GM keeps secret (seed %s)', (seed) => {
  const game = sample(seed);
  game.act(rollDungeon, { tables });
  const [depths] = game.all(Depths);
  game.act(seeWhatTheyFind, { id: depths.id, tables });
  const mill = game.all(Dungeon).find(({ own }) => own);
  const [entered, ...unseen] = game.where(Room, 'dungeon', mill.id);
  game.act(enterRoom, { room: entered.id });
  game.act(startChase, {
    ...BLANK_SETUP,
    stages: [{ target: 8, complication: SECRET }],
    entrants: [
      { name: 'Hilda', side: 'quarry', speed: 10 },
      { name: 'Wolves', side: 'pursuer', speed: 12 },
    ],
  });
  game.act(addHandout, { title: 'A letter', notes: SECRET, everyone: true });
  game.act(addHandout, { title: SECRET, text: SECRET });
  game.act(addHandout, { title: SECRET, players: ['Ann'] });
  for (const { id } of game.all(Character)) change(game, Character, id, { notes: SECRET, bond: SECRET });
  for (const { id } of game.all(Dungeon)) change(game, Dungeon, id, { name: SECRET });
  for (const { id } of game.all(Room)) change(game, Room, id, { notes: SECRET });
  for (const { id } of unseen) change(game, Room, id, { name: SECRET });
  for (const { id } of game.all(Area)) change(game, Area, id, { note: SECRET, unique: true });
  change(game, Depths, depths.id, { name: SECRET, entrance: SECRET });
  for (const [at, { id }] of game.all(Place).entries())
    change(game, Place, id, at % 2 ? { name: SECRET, hidden: true } : { notes: SECRET, hidden: false });

  const ids = [undefined, ...game.records.keys()];
  const views = (['party', 'dungeon', 'land', 'chase', 'roll', 'handout', 'nothing'] as const).flatMap(
    (type) =>
      (['dungeon', 'land', 'handout'].includes(type) ? ids : [undefined]).flatMap(
        (id) => viewOf(game, { type, id }) ?? [],
      ),
  );
  expect(new Set(views.map(({ type }) => type))).toEqual(
    new Set(['party', 'dungeon', 'depths', 'land', 'chase', 'roll', 'handout']),
  );
  const text = JSON.stringify(views);
  expect(text).toContain('Wheel pit');
  expect(text).not.toContain(SECRET);
  expect(text).not.toContain('"unique":true');
  // The schema names every field, and refuses none of them.
  for (const view of views) expect(v.parse(viewSchema, view)).toEqual(view);
});

test('a handout for one player is shown to that player alone', () => {
  const game = new MemoryStore();
  const subject = {
    type: 'handout',
    id: game.act(addHandout, { title: 'Key', players: ['Ann'] }).id,
  } as const;
  expect(['Ann', 'Ben', undefined].map((player) => viewOf(game, subject, player)?.title)).toEqual([
    'Key',
    undefined,
    undefined,
  ]);
});

test('an empty campaign has nothing to show', () => {
  for (const type of ['party', 'dungeon', 'land', 'chase', 'handout'] as const)
    expect(viewOf(new MemoryStore(), { type })).toBeUndefined();
});
