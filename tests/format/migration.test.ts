import '../../src/app/catalogue/kinds';
import { describe, expect, test } from 'vitest';
import { markUndone, nextUndo } from '../../src/engine/entry';
import { eachRecord } from '../../src/store/migrations/each-record';
import { migrateCampaign } from '../../src/store/migrations/migrate';
import { Device } from '../support/device';
import { ANN, GM } from './frozen';
import { OLO, OldGame } from './old-game';
import { keyed, replayed, rowsOf } from './opening';

/** Every migrated campaign must replay from nothing to its records. */
function migrated(old) {
  const campaign = migrateCampaign(old, 1);
  expect(replayed(campaign)).toEqual(keyed(campaign.records.filter(({ kind }) => kind)));
  return campaign;
}

const opened = (old, name = 'opened') => new Device(name).restore(migrated(old));

function undoAll(device: Device) {
  while (nextUndo(markUndone(device.journal))) device.undo();
  return ['character', 'clash'].flatMap((kind) => device.unchecked(kind));
}

describe('a format 1 journal', () => {
  test('keeps only the changed fields, and an undo names its topic', () => {
    const old = new OldGame().step('Paid', { [OLO]: { coins: 7 } }, { topic: 'roll' }).undo();
    const [paid, undone] = migrated(old).entries.slice(2);
    expect(paid.changes).toEqual([
      { id: OLO, kind: 'character', before: { coins: 10 }, after: { coins: 7 } },
    ]);
    expect(Object.keys(paid).sort()).toEqual(['at', 'changes', 'device', 'id', 'text', 'tick', 'topic']);
    expect(undone).toMatchObject({ undoes: paid.id, about: 'roll' });
  });

  test('follows what was stored when two tabs started from the same record', () => {
    const old = new OldGame();
    const tab = old.copyTo('tab').step('Paid 2', { [OLO]: { coins: 8, looks: 'Tall' } });
    old.step('Paid 3', { [OLO]: { coins: 7, name: 'Odo' } }).entries.push(tab.entries[2]);
    old.records[2] = { ...old.records[2], coins: 5, looks: 'Tall' };
    const device = opened(old);
    expect(device.journal.map(({ tick }) => tick)).toEqual([1, 2, 3, 4]);
    device.undo();
    expect(device.stored(OLO)).toMatchObject({ coins: 7, name: 'Odo', looks: 'Crooked teeth' });
    expect(undoAll(device)).toEqual([]);
  });

  test.each([GM, ANN])('of %s gets rising ticks past every id, the same each time', (id) => {
    const old = rowsOf(1, id);
    const { entries } = migrated(old);
    expect(entries.filter(({ tick }, at) => tick <= entries[at - 1]?.tick)).toEqual([]);
    const counters = old.records
      .filter(({ id }) => /^0/.test(id))
      .map(({ id }) => Number.parseInt(id.slice(0, 5), 36));
    expect(entries.at(-1).tick).toBeGreaterThanOrEqual(Math.max(...counters));
    expect(old).toEqual(rowsOf(1, id));
    expect(migrated(old).entries).toEqual(entries);
  });

  test('passes over damage, and keeps every record and readable line', () => {
    const old = new OldGame().step('Paid', { [OLO]: { coins: 7 } }).step('Lost', { [OLO]: { xp: 3 } });
    const [begun, , paid] = old.entries;
    const odd = { id: '00009odd', at: 'noon', text: 7, faces: 'x', changes: [null, { id: OLO, after: 3 }] };
    old.entries = [
      begun,
      null,
      'text',
      { id: 7 },
      paid,
      paid,
      odd,
      { id: 'zzzzz', text: 'Last', changes: 1 },
    ];
    old.records.push(
      { id: 'kindless', campaign: 'old' },
      { id: 'bad', kind: 'character', campaign: 'old', notes: 7 },
    );
    const { records, entries } = migrated(old);
    expect(records).toEqual(expect.arrayContaining(old.records));
    expect(entries.filter(({ fixed }) => !fixed).map(({ text }) => text)).toEqual(['Paid', '', 'Last']);
    const device = opened(old);
    undoAll(device);
    expect(device.stored(OLO)).toMatchObject({ coins: 10, xp: 3 });
  });
});

describe('two devices that restored one format 1 backup', () => {
  function exchange(laptop: Device, phone: Device) {
    phone.take(laptop.toOtherDevice());
    laptop.take(phone.toOtherDevice());
    expect(laptop.state()).toEqual(phone.state());
    expect(laptop.clashes).toEqual([]);
  }

  test('merge what they played after the update', () => {
    const [laptop, phone] = ['laptop', 'phone'].map((name) => opened(rowsOf(1, GM), name));
    const { id } = laptop.unchecked('character').find(({ name }) => name === 'Hilda');
    laptop.set(id, { coins: 9, looks: 'Tall' });
    phone.set(id, { coins: 4, bond: 'None' });
    exchange(laptop, phone);
    // 7, and 2 more, and 3 fewer.
    expect(phone.stored(id)).toMatchObject({ coins: 6, looks: 'Tall', bond: 'None' });
  });

  test('merge what they played before it', () => {
    const old = new OldGame().step('Paid', { [OLO]: { coins: 7 } });
    const phone = opened(old.copyTo('phone').step('Paid', { [OLO]: { coins: 4, bond: 'None' } }), 'phone');
    const laptop = opened(old.step('Found', { [OLO]: { coins: 9, looks: 'Tall' } }), 'laptop');
    exchange(laptop, phone);
    expect(phone.stored(OLO)).toMatchObject({ coins: 6, looks: 'Tall', bond: 'None' });
  });
});

describe('notes', () => {
  const row = rowsOf(1, GM).records.find(({ sort, values }) => sort === 0 && values[1] === 'Hilda');
  const ledger = (notes: string) => ({
    '00003row': { ...row, key: OLO, values: row.values.with(-1, notes) },
  });
  const written = (notes: string, old = new OldGame()) => old.step('Edited', { [OLO]: { notes } });
  const sent = () => written('Limps').step('Handed over to Ann', ledger('Limps'));
  const accepted = (old, notes: string, more = {}) =>
    old.step('Accepted 1 change from Ann', { ...more, ...ledger(notes) });
  const notesOf = (device: Device) => [device.stored(OLO).notes, device.stored(OLO).sharedNotes];

  test.each([
    [
      'a player’s are shared',
      () => written('Mine').step('Seated', { seat: { kind: 'seat', player: 'Ann' } }),
      '',
      'Mine',
    ],
    ['those never sent are secret', () => written('A spy'), 'A spy', undefined],
    ['those handed over are shared', sent, '', 'Limps'],
    ['those written since are secret', () => written('Limps. A spy', sent()), 'Limps. A spy', 'Limps'],
    [
      'those handed in are shared',
      () => accepted(sent(), 'Healed', { [OLO]: { notes: 'Healed' } }),
      '',
      'Healed',
    ],
    [
      'a hand-in shares none of the GM’s',
      () => accepted(written('A spy', sent()), 'A spy'),
      'A spy',
      'Limps',
    ],
    [
      'the hand-over after that does',
      () => accepted(written('A spy', sent()), 'A spy').step('Handed over to Ann', {}),
      '',
      'A spy',
    ],
    ['an undone hand-over shares none', () => sent().undo(), 'Limps', undefined],
  ])('%s, and Undo reaches the start', (_, old, secret, shared) => {
    const device = opened(old());
    expect(notesOf(device)).toEqual([secret, shared]);
    expect(undoAll(device)).toEqual([]);
  });

  test('Undo never shares an earlier secret', () => {
    const device = opened(written('Limps', written('A spy')).step('Handed over to Ann', ledger('Limps')));
    device.undo();
    device.undo();
    expect(notesOf(device)).toEqual(['A spy', undefined]);
  });
});

describe('a migration of one record at a time', () => {
  const split = eachRecord('character', ({ coins, ...rest }) => [
    rest,
    { id: `${rest.id}-purse`, kind: 'purse', campaign: rest.campaign, pence: coins * 12 },
  ]);

  test('can split it, in the journal and in what other devices sent', () => {
    const [laptop, phone] = ['laptop', 'phone'].map((name) => opened(new OldGame(), name));
    phone.set(OLO, { coins: 7 });
    laptop.take(phone.toOtherDevice());
    const campaign = split(laptop.backup());
    expect(replayed(campaign)).toEqual(keyed(campaign.records));
    expect(keyed(campaign.records)[OLO]).not.toHaveProperty('coins');
    const paid = [{ id: `${OLO}-purse`, kind: 'purse', before: { pence: 120 }, after: { pence: 84 } }];
    expect(campaign.entries.at(-1)).toMatchObject({
      merged: expect.arrayContaining(paid),
      received: [{ changes: paid }],
    });
  });

  test('can drop it', () => {
    const campaign = eachRecord('character', () => [])(migrated(new OldGame()));
    expect([Object.keys(replayed(campaign)), campaign.records.length]).toEqual([['campaign', 'party'], 2]);
  });
});
