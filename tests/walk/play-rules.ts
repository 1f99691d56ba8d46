import { deepStrictEqual, ok } from 'node:assert';
import type { LiveRecords } from '../../src/store/live-records';

// What no action of play may do. Each rule compares the records before and after it, and uses none of the app's rules.

const KINDS = [
  'character',
  'follower',
  'foe',
  'mouth',
  'item',
  'party',
  'runner',
  'further-move',
  'compendium-move',
  'orders',
];

/** These set records by hand or from elsewhere. */
const NOT_PLAY = /^(engine|exchange|merge|sample)\//;
/** These may take back what a result did, and so give back what it took. */
const WITHDRAWING =
  /^kuyama\/(reviseRoll|rollDay|navigate|setFlag|changeSettings)$|^wilds\/(roll|revise|pick)/;
const HEALS_AT_ZERO =
  /\/(changeHp|applyItem|tendWounds|surviveLastBreath|changeFollower|changeFoeGroup|applyBuilderStep)$/;
const GIVING = /^party\/(giveItem|giveCoins|lootBody)$/;

export const snapshotOf = (records: LiveRecords) =>
  new Map(KINDS.flatMap((kind) => records.unchecked(kind)).map((record) => [record.id, record]));

const isDead = (record) => record?.death !== undefined;
const total = (records, amountOf) =>
  [...records.values()].reduce((sum, one) => sum + (amountOf(one) ?? 0), 0);

const holdingsOf = (records) => ({
  coins: total(records, ({ coins }) => coins),
  uses: total(records, ({ uses }) => uses),
  rations: total(records, ({ rations, unit, uses }) => (unit === 'rations' ? uses : rations)),
  weight: Math.round(
    100 * total(records, ({ weight = 0, weighedEach, quantity }) => weight * (weighedEach ? quantity : 1)),
  ),
});

/** By what it says: a test of one record, as it was and as it is. `was` is absent for a new one. */
const RECORD_RULES = {
  'No one at 0 HP heals, but by a move that may': ({ name, was, is }) =>
    was?.hp !== 0 || is.hp === 0 || isDead(was) || HEALS_AT_ZERO.test(name) || WITHDRAWING.test(name),
  'Only Bring back to life raises the dead': ({ name, was, is }) =>
    !isDead(was) || isDead(is) || name === 'party/revive' || WITHDRAWING.test(name),
  'The dead gain nothing': ({ name, was, is }) =>
    !(isDead(was) && isDead(is)) ||
    WITHDRAWING.test(name) ||
    // The muster edits a villager's starting coins.
    ['xp', 'level', 'hold', 'forward', ...(name.startsWith('muster/') ? [] : ['coins'])].every(
      (field) => is[field] <= was[field],
    ),
  'The dead learn nothing, and take no orders': ({ was, is, before }) =>
    was || !/-move$|^orders$/.test(is.kind) || !isDead(before.get(is.character ?? is.who)),
  'The dead are given nothing': ({ name, was, is, before }) =>
    is.kind !== 'item' ||
    was?.owner === is.owner ||
    !isDead(before.get(is.owner)) ||
    /^muster\/|addItem$/.test(name) ||
    WITHDRAWING.test(name),
  'No runner enters at 0 HP': ({ was, is, after }) =>
    was || is.kind !== 'runner' || after.get(is.character)?.hp !== 0,
  'A graduate is never rolled afresh': ({ name, was, is }) =>
    name !== 'muster/rerollVillager' ||
    !was?.level ||
    ['name', 'con', 'maxHp', 'damage'].every((field) => is[field] === was[field]),
  'A new score leaves the wounds as they were': ({ name, was, is }) =>
    name !== 'party/setScore' ||
    is.kind !== 'character' ||
    is.hp <= 1 ||
    is.maxHp - is.hp === was.maxHp - was.hp,
};

export function checkPlayRules(name: string, input, before, after) {
  if (NOT_PLAY.test(name)) return;
  for (const [id, is] of after) {
    const was = before.get(id);
    if (was === is) continue;
    for (const [rule, holds] of Object.entries(RECORD_RULES))
      ok(holds({ name, was, is, before, after }), `${rule}: ${JSON.stringify({ was, is })}`);
  }
  if (/^moves\/(makeMove|rollDamage)$/.test(name)) {
    const roller = before.get(input.id);
    ok(
      !isDead(roller) && !(roller?.kind === 'follower' && roller.hp === 0),
      'The dead and the down roll nothing',
    );
  }
  if (GIVING.test(name))
    deepStrictEqual(holdingsOf(after), holdingsOf(before), 'Giving conserves what is held');
  if (name === 'party/giveItem' && before.get(input.id).uses > 0) {
    const heldBy = (records) => total(records, ({ owner, uses }) => (owner === input.to ? uses : 0));
    ok(heldBy(after) > heldBy(before), 'Some of the uses arrive');
  }
}
