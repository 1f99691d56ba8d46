import * as v from 'valibot';
import { expect, test } from 'vitest';
import { damageRollIn } from '../../../src/characters/fight/rules/damage';
import { rollDamage } from '../../../src/characters/moves/rules/damage';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character } from '../../../src/characters/party/records';
import { killCharacter } from '../../../src/characters/party/rules/death';
import { scriptedChance } from '../../../src/engine/chance';
import { realChance } from '../../../src/engine/real-chance';
import { lossesSince } from '../../../src/sync/table/rules/deaths';
import {
  gmsRoll,
  playersRoll,
  rollSchema,
  takeDamageRoll,
  withRoll,
} from '../../../src/sync/table/rules/rolls';
import { rollDieOfFate } from '../../../src/tools/dice/rules/fate';
import { rollPool } from '../../../src/tools/dice/rules/tray';
import { rollTable } from '../../../src/tools/fates/rules/results';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';
import { Device } from '../../support/device';

const OWN_MOVE = { id: 'own', name: 'Resist the curse', group: '', text: '', roll: [], unmodified: true };

function table() {
  const game = Device.started('gm');
  game.act(muster, { players: ['Ann', 'Ben'], each: 3 });
  const [{ id }] = game.all(Character);
  game.set(id, { name: 'Hilda' });
  const play = (action, input, chance?) => {
    game.act(action, input, Array.isArray(chance) ? scriptedChance(chance) : chance);
    return game.journal.at(-1);
  };
  return { game, id, play };
}

test('a player’s move has its name, dice, total and band, and a plain 10+ only its band', () => {
  const { id, play } = table();
  expect(playersRoll(play(makeMove, { id, move: OWN_MOVE }, [3, 5]), false)).toMatchObject({
    label: 'Hilda, Resist the curse',
    dice: [{ value: 3 }, { value: 5 }],
    total: 8,
    band: 'partial',
  });
  const typed = play(
    makeMove,
    { id, move: OWN_MOVE },
    realChance([{ band: 'hit' }], scriptedChance([]), false),
  );
  expect(playersRoll(typed, true)).toMatchObject({ dice: [], total: undefined, band: 'hit', typedIn: true });
});

test('the largest roll fits a message', () => {
  const roll = v.parse(rollSchema, playersRoll(table().play(rollPool, '1000d10000'), false));
  expect(roll.dice).toHaveLength(40);
});

test('the GM’s move or tray roll goes out with none of the GM’s words', () => {
  const { game, id, play } = table();
  const move = gmsRoll(game, play(makeMove, { id, move: OWN_MOVE }, [6, 5]), false);
  expect(move).toMatchObject({ label: 'Hilda', total: 11, band: 'hit' });
  const tray = gmsRoll(game, play(rollPool, 'd8 # curse', [7]), false);
  expect(tray).toMatchObject({ label: '', total: 7 });
  expect(JSON.stringify([move, tray])).not.toContain('curse');
});

test('the GM’s other rolls go nowhere', () => {
  const { game, id, play } = table();
  for (const entry of [
    play(makeMove, { move: OWN_MOVE }),
    play(rollDieOfFate, undefined),
    play(rollDamage, { id }),
    play(rollTable, { tables, table: 'wilds/treasure/gem-or-art' }),
  ])
    expect(gmsRoll(game, entry, false)).toBeUndefined();
});

test('a player’s damage becomes the fight’s next hit, with its piercing, and is not told again', () => {
  const { game, id, play } = table();
  const sent = playersRoll(play(rollDamage, { id, spell: { dice: '1d4' } }, [3]), false);
  expect(sent).toMatchObject({ total: 3, damage: { piercing: 0 } });
  const entry = play(takeDamageRoll, { ...sent, player: 'Ann', damage: { piercing: 2 } });
  expect(damageRollIn(entry)).toMatchObject({ label: 'Hilda’s damage', total: 3, piercing: 2 });
  expect(gmsRoll(game, entry, false)).toBeUndefined();
});

test('a changed roll replaces itself and stays marked, and no other player’s', () => {
  const roll = { id: 'a', player: 'Ann', label: '', dice: [], total: 6, typedIn: true };
  const rolls = withRoll([roll], { ...roll, player: 'Ben' });
  expect(withRoll(rolls, { ...roll, typedIn: false })).toBe(rolls);
  expect(withRoll(rolls, { ...roll, total: 7, typedIn: false })).toMatchObject([
    { player: 'Ann', total: 7, typedIn: true },
    { player: 'Ben', total: 6 },
  ]);
});

test('a death passes a player to their next villager, round to the first, and then to none', () => {
  const { game } = table();
  const [first, second, third] = game.where(Character, 'player', 'Ann').map(({ id }) => id);
  const kill = (id) => {
    const living = new Set(game.all(Character).flatMap((one) => (one.death === undefined ? one.id : [])));
    game.act(killCharacter, { id });
    return lossesSince(living, game.all(Character)).map(({ dead, next }) => [dead.id, next?.id]);
  };
  expect(kill(second)).toEqual([[second, third]]);
  expect(kill(third)).toEqual([[third, first]]);
  expect(kill(first)).toEqual([[first, undefined]]);
});
