import { describe, expect, test } from 'vitest';
import '../../../src/app/catalogue/kinds';
import { Boons } from '../../../src/characters/moves/records';
import { VillagerOrigin } from '../../../src/characters/muster/records';
import { Character, Item, PortraitDrawing } from '../../../src/characters/party/records';
import { edit } from '../../../src/engine/action';
import { FORMAT } from '../../../src/store/format';
import { migrateCampaign } from '../../../src/store/migrations/migrate';
import { readParcel } from '../../../src/sync/exchange/rules/parcel';
import { linkedTable } from '../../format/frozen';
import { Device } from '../../support/device';

// The released code played this table. Ann was dealt Hilda with 8 HP, 10 coins, 2 boons, 5 Cord, a Lamp and a Bell.
//   accepted   Ann: +1 XP, looks Short. The GM accepted it, and she never heard so.
//   lostOver   GM: -3 coins, the Bell goes.
//   lostIn     Ann: +5 coins, no longer weak, a Whistle.
//   unsent     Ann: +2 XP, -1 boon, notes, a new portrait, the Lamp goes, and Wat joins.
//              GM: -2 HP, -1 Cord, personality Grim.
// `gm` and `ann` are the two campaigns then. Each went on to send `lastOver`, with no portraits, and `lastIn`.
const OLD = linkedTable();
const HILDA = OLD.gm.records.find(({ name }) => name === 'Hilda').id;

const updated = (name: string) => new Device(name).restore(migrateCampaign(OLD[name], 1));
const old = (name: string) => readParcel(OLD[name], FORMAT);
const hilda = (device: Device) => device.get(Character, HILDA);

function exchange(gm: Device, ann: Device, order: string) {
  for (const parcel of order.split(' ')) {
    if (parcel.startsWith('lost')) parcel === 'lost-in' ? ann.handIn() : gm.handOver('Ann');
    else if (parcel === 'in') gm.take(ann.handIn());
    else ann.take(gm.handOver('Ann'));
  }
}

function expectAllPlay(device: Device, later = {}) {
  expect(hilda(device)).toMatchObject({
    xp: 1 + 2,
    coins: 10 - 3 + 5,
    hp: 8 - 2,
    looks: 'Short',
    personality: 'Grim',
    sharedNotes: 'Owes the miller',
    ...later,
  });
  expect(hilda(device).weak).toBeUndefined();
  const quantities = (name: string) => device.where(Item, 'name', name).map(({ quantity }) => quantity);
  expect(['Cord', 'Whistle', 'Lamp', 'Bell'].map(quantities)).toEqual([[4], [1], [], []]);
  expect(device.all(Boons)).toMatchObject([{ tokens: 1 }]);
  expect(device.all(PortraitDrawing)).toMatchObject([{ strokes: [[[2, 2]]] }]);
  expect(device.where(Character, 'name', 'Wat')).toHaveLength(1);
  expect(device.clashes).toEqual([]);
}

function expectAgreed(gm: Device, ann: Device, later = {}) {
  expectAllPlay(gm, later);
  expect(ann.view()).toEqual(gm.view('Ann'));
  expect(gm.where(VillagerOrigin, 'character', gm.where(Character, 'name', 'Wat')[0].id)).toHaveLength(1);
}

describe.each(['in over', 'over in over', 'lost-in over lost-over over in in over', 'in lost-over in over'])(
  'exchanging %s',
  (order) => {
    test('after both update', () => {
      const [gm, ann] = [updated('gm'), updated('ann')];
      exchange(gm, ann, order);
      expectAgreed(gm, ann);
    });

    test('after both update and play on', () => {
      const [gm, ann] = [updated('gm'), updated('ann')];
      gm.set(HILDA, { hold: 2 });
      ann.set(HILDA, { xp: 3 + 4, looks: 'Stout' });
      ann.act(
        edit(PortraitDrawing, ann.all(PortraitDrawing)[0].id, { strokes: [] }, 'Rubbed out'),
        undefined,
      );
      ann.undo();
      exchange(gm, ann, order);
      expectAgreed(gm, ann, { hold: 2, xp: 7, looks: 'Stout' });
    });

    test.each(['lostIn', 'lastIn', 'lostIn lastIn'])('after the GM updates first and accepts %s', (names) => {
      const gm = updated('gm');
      for (const name of names.split(' ')) gm.take(old(name));
      const ann = updated('annAfterSending');
      exchange(gm, ann, order);
      expectAgreed(gm, ann);
    });

    test.each(['lostOver', 'lastOver', 'lostOver lastOver'])(
      'after Ann updates first and accepts %s',
      (names) => {
        const ann = updated('ann');
        ann.set(HILDA, { xp: 3 + 4 });
        for (const name of names.split(' ')) ann.take(old(name));
        const gm = updated('gmAfterSending');
        exchange(gm, ann, order);
        expectAgreed(gm, ann, { xp: 7 });
      },
    );
  },
);

test('an old hand-in counts each change once, and says that its device must update', () => {
  const gm = updated('gm');
  expect(() => gm.take(old('accepted'))).toThrow('already been read');
  expect(gm.take(old('lostIn')).remarks).toEqual([expect.stringMatching(/^Ann’s device .* must be updated/)]);
  expect(hilda(gm)).toMatchObject({ xp: 1, coins: 12 });
  gm.take(old('lastIn'));
  for (const name of ['lostIn', 'lastIn']) expect(() => gm.take(old(name))).toThrow('already been read');
  expectAllPlay(gm);
});

test('a hand-over of either format leaves a linked tablet its own play', () => {
  const [first, second] = [updated('ann'), updated('ann')];
  expect(() => first.take(old('dealt'))).toThrow('already been read');
  expect(first.take(old('lastOver')).remarks).toEqual([
    expect.stringMatching(/^The GM’s .* must be updated/),
  ]);
  second.take(updated('gm').handOver('Ann'));
  for (const ann of [first, second]) {
    expectAllPlay(ann);
    for (const name of ['lostOver', 'lastOver'])
      expect(() => ann.take(old(name))).toThrow('already been read');
  }
});

test('once both have updated, nothing of format 1 travels or is accepted', () => {
  const [gm, ann] = [updated('gm'), updated('annAfterSending')];
  exchange(gm, ann, 'in over');
  expect([ann.handIn().format1, gm.handOver('Ann').format1]).toEqual([undefined, undefined]);
  expect(() => gm.take(old('lastIn'))).toThrow('already been read');
});

test('a new tablet that was dealt an old hand-over carries on with the updated GM', () => {
  const [gm, tablet] = [updated('gmAfterSending'), Device.started('tablet')];
  tablet.take(old('lastOver'));
  tablet.set(HILDA, { xp: 1 + 5, personality: 'Merry' });
  exchange(gm, tablet, 'in over');
  expect(hilda(gm)).toMatchObject({ xp: 6, hp: 6, coins: 7, personality: 'Merry' });
  expect(tablet.view()).toEqual(gm.view('Ann'));
});

test('what both changed, across the update, waits as a clash', () => {
  const gm = updated('gm');
  gm.set(HILDA, { xp: 1 + 2, sharedNotes: 'Paid up' });
  gm.take(old('lastIn'));
  expect(gm.clashes.map(({ type, field }) => [type, field]).sort()).toEqual([
    ['count', 'xp'],
    ['value', 'sharedNotes'],
  ]);
});

test('a GM who restores a format 1 backup gets the tablet’s play again', () => {
  const [lost, gm, ann] = [updated('gm'), updated('gm'), updated('ann')];
  gm.restore(gm.backup());
  exchange(lost, ann, 'in over');
  exchange(gm, ann, 'over in over');
  expectAgreed(gm, ann);
});

test('Undo on the tablet stops short of the hand-over that dealt its characters', () => {
  const ann = updated('ann');
  expect(() => {
    for (;;) ann.undo();
  }).toThrow('nothing to undo');
  expect(hilda(ann)).toMatchObject({ xp: 0, coins: 10 });
});

test('an old parcel is refused by the campaign that made it', () => {
  expect(() => updated('gm').take(old('lostOver'))).toThrow('made in this campaign');
  expect(() => updated('ann').take(old('lostIn'))).toThrow('made in this campaign');
});

test.each([
  ['another campaign', { to: 'elsewhere' }],
  ['Another device already hands in', { to: undefined, from: 'stranger' }],
  ['damaged', { rows: 7 }],
  ['damaged', { rows: [[0, '0key', [true, 'Olo'], [[0, 1]]]] }],
  ['damaged', { rows: [OLD.lastIn.rows[0], OLD.lastIn.rows[0]] }],
  ['damaged', { rows: [[3, '0key', [true, HILDA, 7, ''], Array(4).fill([0, 1])]] }],
])('an old hand-in is refused: %s', (words, fields) => {
  expect(() => updated('gm').take(readParcel({ ...OLD.lastIn, ...fields }, FORMAT))).toThrow(words);
});
