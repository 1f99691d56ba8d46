import { expect, test } from 'vitest';
import { Condition, LegacyLight } from '../../../src/characters/conditions/records';
import { addCondition, hasEffect } from '../../../src/characters/conditions/rules/conditions';
import {
  addLight,
  flickerLights,
  lightsOf,
  putOutLight,
  setFlickers,
} from '../../../src/characters/conditions/rules/lights';
import { passTime, rollNow } from '../../../src/characters/conditions/rules/time';
import { Party } from '../../../src/characters/party/records';
import { DARKNESS } from '../../../src/content/kuyama/hazards/hazards';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';

function setUp() {
  const game = new MemoryStore();
  const add = (kind, fields) =>
    game.act((draft) => ({ text: '', id: draft.add(kind, fields).id }), undefined).id;
  const party = add(Party, { name: 'Us', rations: 0 });
  const flicker = () => game.act((draft) => ({ text: flickerLights(draft).join(' ') }), undefined).text;
  const pass = (minutes, ...faces) =>
    game.act(
      (draft, _, chance) => ({ text: passTime(draft, party, minutes, chance).join(' ') }),
      undefined,
      scriptedChance(faces),
    ).text;
  return { game, party, add, flicker, pass };
}

const TORCHES = {
  'lit now': ({ game }) => game.act(addLight, { name: 'Torch' }),
  'stored by a tarot dungeon': ({ add }) => add(LegacyLight, { name: 'Torch', left: 3 }),
  'stored by the hazards': ({ add, party }) =>
    add(Condition, {
      party,
      name: 'Torch',
      effect: 'light',
      die: 4,
      every: '10 minutes',
      damage: 0,
      seconds: 0,
    }),
};

test.each(Object.keys(TORCHES))('a torch %s lasts three flickers', (sort) => {
  const table = setUp();
  TORCHES[sort](table);
  expect(lightsOf(table.game)).toMatchObject([{ name: 'Torch', flickers: 3, die: 4 }]);
  expect([table.flicker(), table.flicker(), table.flicker()]).toEqual([
    '',
    '',
    'A torch goes out. All is dark.',
  ]);
  expect(hasEffect(table.game, table.party, 'light')).toBe(false);
  expect(table.pass(60)).toBe('');
});

test.each(Object.keys(TORCHES))('a torch %s goes out on a 1 or 2, rolled every 10 minutes', (sort) => {
  const table = setUp();
  TORCHES[sort](table);
  expect(table.pass(10, 3)).toBe('');
  expect(table.pass(10, 2)).toBe('Torch goes out. No light is left.');
  expect(lightsOf(table.game)).toEqual([]);
});

test('each control works on a light stored by a tarot dungeon, and the others keep their flickers', () => {
  const after = (action, input) => {
    const { game, add } = setUp();
    add(LegacyLight, { name: 'Lantern', left: 1 });
    game.act(action, input(add(LegacyLight, { name: 'Candle', left: 2 })), scriptedChance([1]));
    return lightsOf(game).map(({ name, flickers }) => `${name} ${flickers}`);
  };
  expect(after(setFlickers, (id) => ({ id, flickers: 1 }))).toEqual(['Lantern 1', 'Candle 1']);
  expect(after(putOutLight, (id) => id)).toEqual(['Lantern 1']);
  expect(after(rollNow, (id) => id)).toEqual(['Lantern 1']);
});

test('a new light ends darkness, and one that went out burns again when given a flicker', () => {
  const { game, party } = setUp();
  game.act(addCondition, { party, ...DARKNESS });
  game.act(addLight, { name: 'Candle' });
  expect(hasEffect(game, party, 'darkness')).toBe(false);
  for (const flickers of [0, 1]) {
    game.act(setFlickers, { id: lightsOf(game)[0].id, flickers });
    expect(hasEffect(game, party, 'light')).toBe(flickers === 1);
  }
});
