import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graduate } from '../../../src/characters/advancement/rules/graduate';
import { boonsOf, grantBoon } from '../../../src/characters/moves/rules/tokens';
import { MusterPlan, VillagerOrigin } from '../../../src/characters/muster/records';
import { muster } from '../../../src/characters/muster/rules/muster';
import { namePlayer } from '../../../src/characters/muster/rules/plan';
import { Character, CharacterClass, Item } from '../../../src/characters/party/records';
import { killCharacter } from '../../../src/characters/party/rules/death';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { changeHp } from '../../../src/characters/party/rules/health';
import { addItem } from '../../../src/characters/party/rules/inventory';
import { removeCharacter } from '../../../src/characters/party/rules/roster';
import { CLASSES } from '../../../src/content/dungeon-world/classes/classes';
import { Dungeon, Room } from '../../../src/dungeons/rooms/records';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { edit, editSingleton } from '../../../src/engine/action';
import { Seed } from '../../../src/engine/campaign';
import { Refusal } from '../../../src/engine/refusal';
import { FORMAT } from '../../../src/store/format';
import { readParcel } from '../../../src/sync/exchange/rules/parcel';
import { pack } from '../../../src/sync/transports/parcel-text';
import { framesOf } from '../../../src/sync/transports/qr-frames';
import { addPlace } from '../../../src/world/places/rules/places';
import { Device } from '../../support/device';

const NAMES = ['Ann', 'Bob', 'Cy'];
function table() {
  const gm = Device.started('gm');
  gm.act(editSingleton(MusterPlan, { players: 3, names: NAMES }, 'Planned'));
  const [id] = gm.act(muster, { players: NAMES, each: 2 }).villagers;
  gm.set(id, { name: 'Hilda', hp: 4, maxHp: 4, coins: 0, looks: 'Pale' });
  const players = NAMES.map((name) => Device.started(name));
  for (const player of players) player.take(gm.handOver(player.name));
  const [ann] = players;
  const exchange = (player = 'Ann') => {
    gm.take(ann.handIn());
    ann.take(gm.handOver(player));
  };
  const onBoth = (expected: object) => {
    for (const device of [gm, ann]) expect(device.get(Character, id)).toMatchObject(expected);
  };
  return { gm, players, ann, id, exchange, onBoth };
}

test('different changes both survive, and a true clash waits with both values', () => {
  const { gm, ann, id, onBoth } = table();
  gm.set(id, { hp: 3, looks: 'Tall' });
  ann.set(id, { xp: 1, looks: 'Short' });
  const parcel = ann.handIn();
  expect(gm.take(parcel).lines).toEqual([expect.stringMatching(/^Hilda: XP 0 → 1/)]);
  expect(gm.clashes).toMatchObject([
    {
      type: 'value',
      field: 'looks',
      sides: [
        { from: 'the GM', value: 'Tall' },
        { from: 'Ann', value: 'Short' },
      ],
    },
  ]);
  gm.settle(1);
  ann.take(gm.handOver('Ann'));
  onBoth({ hp: 3, xp: 1, looks: 'Short' });
  expect([gm.clashes, ann.clashes]).toEqual([[], []]);
  expect(gm.preview(parcel).refusal).toMatch('already been read');
});

test.each([
  ['keep', { hp: 0, death: '' }],
  ['change', { hp: 2 }],
])('a wound entered on both devices is asked about: %s', (answer, expected) => {
  const { gm, ann, id, exchange, onBoth } = table();
  for (const device of [gm, ann]) for (const by of [-1, -1]) device.act(changeHp, { id, by });
  exchange();
  expect(gm.clashes).toMatchObject([{ type: 'count', field: 'hp', sides: [{ value: -2 }, { value: -2 }] }]);
  expect(ann.clashes).toHaveLength(1);
  gm.settle(answer);
  ann.take(gm.handOver('Ann'));
  onBoth(expected);
  expect(gm.get(Character, id).death).toBe(expected.death);
});

test('the tablet asks too if it hears first, and the GM is then not asked', () => {
  const { gm, ann, id, exchange, onBoth } = table();
  gm.set(id, { xp: 1 });
  ann.set(id, { xp: 2 });
  ann.take(gm.handOver('Ann'));
  expect(ann.get(Character, id).xp).toBe(3);
  ann.settle('change');
  exchange();
  onBoth({ xp: 2 });
  expect(gm.clashes).toEqual([]);
});

test('loot entered on both devices is asked about, and a wound against a cure is not', () => {
  const { gm, ann, id, exchange, onBoth } = table();
  gm.set(id, { hp: 2 });
  exchange();
  gm.set(id, { hp: 1 });
  ann.set(id, { hp: 4 });
  gm.act(addItem, { owner: id, name: 'Brass lamp' });
  ann.act(addItem, { owner: id, name: 'brass lamp' });
  exchange();
  expect(gm.clashes).toMatchObject([{ type: 'twin' }]);
  gm.settle('change');
  ann.take(gm.handOver('Ann'));
  expect(ann.all(Item).filter(({ name }) => /brass/i.test(name))).toHaveLength(1);
  onBoth({ hp: 3 });
});

test('no merge or undo leaves more HP than the maximum', () => {
  const { gm, ann, id, exchange, onBoth } = table();
  gm.set(id, { maxHp: 8, hp: 5 });
  exchange();
  gm.set(id, { maxHp: 5 });
  ann.set(id, { hp: 8 });
  exchange();
  onBoth({ hp: 5, maxHp: 5 });

  ann.set(id, { hp: 1 });
  gm.take(ann.handIn());
  gm.set(id, { hp: 4 });
  ann.take(gm.handOver('Ann'));
  ann.undo();
  expect(ann.get(Character, id).hp).toBe(5);
});

test.each(['Ann', 'the GM'])(
  'after the GM restores a backup, the XP and coins that %s entered come back',
  (who) => {
    const { gm, ann, id, exchange, onBoth } = table();
    const yesterday = gm.backup();
    (who === 'Ann' ? ann : gm).set(id, { xp: 3, coins: 20, bond: 'Owes the miller' });
    exchange();
    gm.restore(yesterday);
    ann.take(gm.handOver('Ann'));
    expect(ann.get(Character, id)).toMatchObject({ xp: 3, coins: 20 });
    exchange();
    onBoth({ xp: 3, coins: 20, bond: 'Owes the miller' });
    expect(gm.clashes).toEqual([]);
  },
);

test.each([
  ['at the muster', (gm) => gm.act(namePlayer, { seat: 0, name: 'Anne' })],
  [
    'on each sheet',
    (gm) => gm.where(Character, 'player', 'Ann').map(({ id }) => gm.set(id, { player: 'Anne' })),
  ],
])('a player renamed %s keeps their device, and the count of changes is true', (_, rename) => {
  const { gm, ann, id, onBoth } = table();
  rename(gm);
  ann.set(id, { xp: 2 });
  expect(gm.take(ann.handIn()).text).toBe('Accepted 1 change from Anne');
  ann.take(gm.handOver('Anne'));
  onBoth({ xp: 2, player: 'Anne' });
});

test.each(['gm', 'ann'])('text that is undone on %s after it was sent stays undone', (who) => {
  const { id, exchange, onBoth, ...devices } = table();
  devices[who].set(id, { looks: 'Tall' });
  if (who === 'gm') devices.ann.take(devices.gm.handOver('Ann'));
  else exchange();
  onBoth({ looks: 'Tall' });
  devices[who].undo();
  exchange();
  exchange();
  onBoth({ looks: 'Pale' });
});

test('text that the GM took back before a hand-over is not in it', () => {
  const { gm, id } = table();
  gm.set(id, { bond: 'SECRET' });
  gm.undo();
  expect(JSON.stringify(gm.handOver('Ann'))).not.toContain('SECRET');
});

test('once a player has answered, a parcel holds only what is new', () => {
  const { gm, ann, id, exchange } = table();
  exchange();
  exchange();
  gm.set(id, { hp: 3 });
  const parcel = gm.handOver('Ann');
  expect([parcel.entries.length, parcel.records.map((record) => record.id)]).toEqual([1, [id]]);
  ann.take(parcel);
  ann.set(id, { xp: 1 });
  expect(ann.handIn().entries).toMatchObject([{ changes: [{ before: { xp: 0 }, after: { xp: 1 } }] }]);
  expect(Device.started('new').preview(parcel).refusal).toMatch('send everything');
});

test('a player changes only what is theirs, whatever they send', () => {
  const { gm, ann, id } = table();
  const [bobs] = gm.where(Character, 'player', 'Bob');
  ann.set(id, { xp: 1 });
  const parcel = ann.handIn();
  parcel.entries[0].changes = [
    {
      id,
      kind: 'character',
      before: { xp: 0, notes: '', player: 'Ann' },
      after: { xp: 1, notes: 'Mine', player: 'Cy' },
    },
    { id: bobs.id, kind: 'character', before: { xp: 0 }, after: { xp: 9 } },
    { id: 'campaign', kind: 'campaign', before: { name: 'The table' }, after: { name: 'Mine' } },
  ];
  const before = gm.state();
  expect(gm.take(parcel).remarks).toEqual([`Left out, as not Ann’s: ${bobs.name}`]);
  expect(gm.state()).toEqual({ ...before, [id]: { ...before[id], xp: 1 } });
});

test('a GM’s two devices end with everything, and then send only what is new', () => {
  const { gm: phone, id } = table();
  const laptop = new Device('laptop').restore(phone.backup());
  for (const coins of [5, 12]) {
    laptop.act(deal, { rooms: 5 });
    phone.set(id, { coins });
    phone.take(laptop.toOtherDevice());
    laptop.take(phone.toOtherDevice());
    expect(laptop.state()).toEqual(phone.state());
  }
  expect([phone.all(Room).length, laptop.get(Character, id).coins]).toEqual([10, 12]);
  laptop.set(id, { xp: 1 });
  expect(laptop.toOtherDevice().entries.map(({ text }) => text)).toEqual([
    'Accepted 1 change from your other device',
    'Edited',
  ]);
  expect(Device.started('other').preview(laptop.toOtherDevice(true)).refusal).toMatch('another campaign');
});

test('healing that crosses a death leaves the dead at 0 HP on both devices', () => {
  const { gm, ann, id } = table();
  gm.set(id, { hp: 1 });
  ann.take(gm.handOver('Ann'));
  gm.act(killCharacter, { id });
  ann.set(id, { hp: 4 });
  const [over, back] = [gm.handOver('Ann'), ann.handIn()];
  gm.take(back);
  ann.take(over);
  for (const device of [gm, ann]) expect(device.get(Character, id)).toMatchObject({ death: '', hp: 0 });
});

test('a removed character who is kept keeps their gear', () => {
  const { gm, ann, id } = table();
  gm.act(removeCharacter, id);
  ann.set(id, { xp: 1 });
  const before = ann.view();
  gm.take(ann.handIn());
  expect([gm.find(Character, id), gm.clashes]).toMatchObject([undefined, [{ type: 'removal', record: id }]]);
  gm.settle('change');
  ann.take(gm.handOver('Ann'));
  expect([gm.view('Ann'), ann.view()]).toEqual([before, before]);
});

test('villagers rolled apart get names of their own and bonds across players', () => {
  const gm = Device.started('gm');
  const players = NAMES.map((name) => Device.started(name));
  for (const player of players) {
    player.set(player.act(muster, { players: [player.name], each: 3 }).villagers[0], { name: 'Zed' });
    gm.take(player.handIn());
  }
  expect(new Set(gm.all(Character).map(({ name }) => name)).size).toBe(9);
  expect(gm.all(VillagerOrigin)).toHaveLength(9);
  for (const { character, named } of gm.all(VillagerOrigin))
    for (const id of named)
      expect(gm.get(Character, id).player).not.toBe(gm.get(Character, character).player);
  for (const player of players) {
    player.take(gm.handOver(player.name));
    expect(player.view()).toEqual(gm.view(player.name));
  }
});

test('a thing given between two players’ villagers is in one place, there and back', () => {
  const { gm, players, id } = table();
  const [ann, bob] = players;
  const lamp = ann.act(addItem, { owner: id, name: 'Brass lamp' }).id;
  gm.take(ann.handIn());
  const held = () => [gm, ann, bob].map((device) => device.where(Item, 'name', 'Brass lamp').length);
  for (const [to, expected] of [
    [gm.where(Character, 'player', 'Bob')[0].id, [1, 0, 1]],
    [id, [1, 1, 0]],
  ]) {
    gm.act(giveItem, { id: lamp, to });
    for (const player of [ann, bob]) {
      player.take(gm.handOver(player.name));
      player.set(player.all(Character)[0].id, { bond: String(expected) });
      gm.take(player.handIn());
    }
    expect(held()).toEqual(expected);
  }
});

test('a graduation on the tablet and a boon from the GM both arrive', () => {
  const { gm, ann, id } = table();
  ann.set(id, { xp: 5 });
  const playbook = CLASSES.find(({ name }) => name === 'Fighter');
  ann.act(graduate, {
    id,
    playbook,
    alignment: 'Good',
    raise: ann.get(Character, id).wis < 18 ? 'wis' : 'cha',
  });
  gm.act(grantBoon, 'Ann');
  gm.take(ann.handIn());
  ann.take(gm.handOver('Ann'));
  const maxHp = 10 + gm.get(Character, id).con;
  expect(gm.get(Character, id)).toMatchObject({ level: 1, damage: 10, xp: 0, maxHp, hp: maxHp });
  expect(gm.all(CharacterClass)).toMatchObject([{ character: id, alignment: 'Good' }]);
  expect(boonsOf(ann, 'Ann').tokens).toBe(1);
});

test('secrets stay', () => {
  const { gm } = table();
  gm.act(editSingleton(Seed, { phrase: 'SECRET' }, ''));
  gm.act(deal, { rooms: 21 });
  gm.act(edit(Dungeon, gm.all(Dungeon)[0].id, { name: 'SECRET' }, ''));
  for (const [at, { id }] of gm.all(Room).entries())
    gm.act(edit(Room, id, { notes: 'SECRET', seen: at === 0 }, ''));
  const { place } = gm.act(addPlace, { type: 'site', name: 'SECRET', hidden: true });
  gm.act(addPlace, { type: 'site', name: 'SECRET', map: place.id });
  gm.act(addPlace, { type: 'site', name: 'Mill' });
  const parcel = gm.handOver('Ann', { maps: true });
  expect(JSON.stringify(parcel)).not.toMatch(/SECRET|deck/);
  expect(readParcel(parcel, FORMAT)).toEqual(parcel);
  expect(parcel.maps.dungeons[0].chart.chambers).toHaveLength(1);
  expect(parcel.maps.lands.flatMap(({ places }) => places.map(({ name }) => name))).toEqual(['Mill']);
});

test('four villagers fit six frames, either way', async () => {
  for (let seed = 0; seed < 30; seed++) {
    for (const send of [(device) => device.handOver('Ann'), (device) => device.handIn()]) {
      const device = Device.started(`device${seed}`);
      device.act(muster, { players: ['Ann'], each: 4 });
      expect(framesOf(await pack(send(device))).length).toBeLessThanOrEqual(6);
    }
  }
});

test('a stray parcel is refused by name', () => {
  const { gm, ann } = table();
  expect(gm.preview({ ...ann.handIn(), has: { Ann: 14_000_000 } }).refusal).toMatch('more steps than');
  const parcel = gm.handOver('Ann');
  expect(ann.preview(gm.handOver('Bob')).refusal).toMatch('for Bob');
  expect(ann.preview({ ...parcel, table: 'other' }).refusal).toMatch('another campaign');
  expect(() => readParcel({ ...parcel, format: FORMAT + 1 }, FORMAT)).toThrow('newer');
  expect(() => readParcel(null, FORMAT)).toThrow('not a Rushlight parcel');
});

test('a mutated parcel is accepted or refused, and never crashes', () => {
  const { gm, ann } = table();
  const dee = Device.started('Dee');
  dee.act(muster, { players: ['Dee'], each: 2 });
  const cases = [
    [ann, gm.handOver('Ann')],
    [gm, ann.handIn()],
    [gm, dee.handIn()],
  ];
  const slots = (at) =>
    at && typeof at === 'object' ? Object.keys(at).flatMap((key) => [[at, key], ...slots(at[key])]) : [];
  fc.assert(
    fc.property(
      fc.nat(2),
      fc.nat(),
      fc.oneof(fc.jsonValue(), fc.nat(9), fc.string()),
      (which, where, value) => {
        const [device, parcel] = [cases[which][0], structuredClone(cases[which][1])];
        const all = slots(parcel);
        const [holder, key] = all[where % all.length];
        holder[key] = value;
        let read = parcel;
        try {
          read = readParcel(parcel, FORMAT);
        } catch (error) {
          return error instanceof Refusal;
        }
        if (device.preview(read).refusal) return void expect(() => device.take(read)).toThrow(Refusal);
        const [backup, { head }] = [device.backup(), device];
        device.take(read);
        device.restore(backup).head = head;
      },
    ),
    { seed: 9, numRuns: 600 },
  );
});
