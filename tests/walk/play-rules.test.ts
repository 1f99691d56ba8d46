import { expect, test } from 'vitest';
import { checkPlayRules } from './play-rules';

const olo = { id: 'a', kind: 'character', hp: 3, maxHp: 9, xp: 0, level: 1, hold: 0, forward: 0, coins: 0 };
const [dying, dead] = [
  { ...olo, hp: 0 },
  { ...olo, hp: 0, death: '' },
];
const down = { id: 'a', kind: 'follower', hp: 0 };
const foe = { ...down, kind: 'foe' };
const food = { id: 'b', kind: 'item', owner: 'c', unit: 'rations', uses: 4, quantity: 2 };
const runner = { id: 'b', kind: 'runner', character: 'a' };
const byId = (records) => new Map(records.map((one) => [one.id, one]));

test.each([
  ['at 0 HP heals', 'wilds/makeCamp', [dying], [olo]],
  ['at 0 HP heals', 'wilds/makeCamp', [down], [{ ...down, hp: 3 }]],
  ['raises the dead', 'party/changeHp', [dead], [olo]],
  ['gain nothing', 'moves/takeRollEffect', [dead], [{ ...dead, xp: 1 }]],
  ['learn nothing', 'compendium/giveOrders', [dead], [dead, { id: 'b', kind: 'orders', who: 'a' }]],
  ['given nothing', 'treasure/giveLoot', [dead], [dead, { ...food, owner: 'a' }]],
  ['roll nothing', 'moves/makeMove', [dead], [dead]],
  ['roll nothing', 'moves/rollDamage', [down], [down]],
  ['No runner', 'chase/join', [foe], [foe, runner]],
  ['rolled afresh', 'muster/rerollVillager', [olo], [{ ...olo, maxHp: 3 }]],
  ['leaves the wounds', 'party/setScore', [olo], [{ ...olo, maxHp: 8 }]],
  ['conserves', 'party/lootBody', [food], [{ ...food, uses: 2 }]],
  ['conserves', 'party/giveCoins', [olo], [{ ...olo, coins: 1 }]],
])('the walk fails on “%s” in %s', (rule, name, before, after) => {
  expect(() => checkPlayRules(name, { id: 'a' }, byId(before), byId(after))).toThrow(rule);
});
