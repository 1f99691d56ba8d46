import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { graduate } from '../../../src/characters/advancement/rules/graduate';
import { boonsOf, grantBoon } from '../../../src/characters/moves/rules/tokens';
import { VillagerOrigin } from '../../../src/characters/muster/records';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character, CharacterClass, Item } from '../../../src/characters/party/records';
import { killCharacter } from '../../../src/characters/party/rules/death';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { addItem } from '../../../src/characters/party/rules/inventory';
import { removeCharacter } from '../../../src/characters/party/rules/roster';
import { CLASSES } from '../../../src/content/dungeon-world/classes/classes';
import { Room } from '../../../src/dungeons/tarot/records';
import { deal } from '../../../src/dungeons/tarot/rules/deal';
import { edit, editSingleton, play } from '../../../src/engine/action';
import { Seed } from '../../../src/engine/campaign';
import { seededChance } from '../../../src/engine/chance';
import { TICK_DIGITS } from '../../../src/engine/draft';
import { MemoryStore } from '../../../src/engine/memory-store';
import { reversed } from '../../../src/engine/patches';
import { Refusal } from '../../../src/engine/refusal';
import { accept, previewOf } from '../../../src/sync/exchange/rules/accept';
import { readParcel } from '../../../src/sync/exchange/rules/parcel';
import { handIn, handOver } from '../../../src/sync/exchange/rules/send';
import { holdingsOf, SYNCED_KINDS, valuesOf } from '../../../src/sync/exchange/rules/synced-kinds';
import { pack } from '../../../src/sync/transports/parcel-text';
import { framesOf } from '../../../src/sync/transports/qr-frames';
import { addPlace } from '../../../src/world/places/rules/places';

vi.setConfig({ testTimeout: 60_000 });

class Device extends MemoryStore {
  tick = 0;
  history = [];
  constructor(name) {
    super();
    this.name = name;
    this.dice = seededChance(name);
  }
  act(action, input) {
    const id =
      (++this.tick).toString(36).padStart(TICK_DIGITS, '0') + this.dice.fraction().toString(36).slice(2, 9);
    const { outcome, changes } = play(action, input, this, this.dice, { campaign: this.name, id });
    this.apply(changes);
    this.history.push(changes);
    return outcome;
  }
  undo() {
    this.apply(reversed(this.history.pop()));
  }
  send(player, more) {
    return readParcel(this.act(player ? handOver : handIn, { format: 1, player, ...more }).parcel, 1);
  }
  take(parcel, choice = 'mine') {
    this.act(accept, { parcel, choices: new Proxy({}, { get: () => choice }) });
  }
  set(id, patch) {
    this.act(edit(Character, id, patch, ''));
  }
  state(player = '') {
    return Object.fromEntries(
      [...holdingsOf(this, player)].map(([key, [at, record]]) => [key, valuesOf(SYNCED_KINDS[at], record)]),
    );
  }
}

const NAMES = ['Ann', 'Bob', 'Cy'];
function table() {
  const gm = new Device('gm');
  const [id] = gm.act(muster, { players: NAMES, each: 2 }).villagers;
  gm.set(id, { name: 'Hilda', hp: 1, maxHp: 4 });
  const players = NAMES.map((name) => new Device(name));
  for (const player of players) player.take(gm.send(player.name));
  return { gm, players, ann: players[0], id };
}

test('different changes both survive, and a true clash asks', () => {
  const { gm, ann, id } = table();
  gm.set(id, { hp: 4, looks: 'Tall' });
  ann.set(id, { xp: 1, looks: 'Short' });
  const parcel = ann.send();
  expect(previewOf(gm, parcel)).toMatchObject({
    lines: ['Hilda: XP 0 → 1'],
    clashes: [{ what: 'Hilda: Looks', mine: 'Tall', theirs: 'Short' }],
  });
  expect(() => gm.act(accept, { parcel })).toThrow('Choose');
  gm.take(parcel, 'theirs');
  ann.take(gm.send('Ann'));
  expect(ann.get(Character, id)).toMatchObject({ hp: 4, xp: 1, looks: 'Short' });
  expect(previewOf(gm, parcel).refusal).toMatch('already been read');
});

test('healing that crosses a death leaves the dead at 0 HP on both devices', () => {
  const { gm, ann, id } = table();
  gm.act(killCharacter, { id });
  ann.set(id, { hp: 4 });
  const [over, back] = [gm.send('Ann'), ann.send()];
  gm.take(back);
  ann.take(over);
  for (const device of [gm, ann]) expect(device.get(Character, id)).toMatchObject({ death: '', hp: 0 });
});

test('a removed character who is kept keeps their gear', () => {
  const { gm, ann, id } = table();
  gm.act(removeCharacter, id);
  ann.set(id, { xp: 1 });
  const before = ann.state();
  gm.take(ann.send(), 'theirs');
  ann.take(gm.send('Ann'));
  expect([gm.state('Ann'), ann.state()]).toEqual([before, before]);
});

test('villagers rolled apart get names of their own and bonds across players', () => {
  const gm = new Device('gm');
  const players = NAMES.map((name) => new Device(name));
  for (const player of players) {
    player.set(player.act(muster, { players: [player.name], each: 3 }).villagers[0], { name: 'Zed' });
    gm.take(player.send());
  }
  expect(new Set(gm.all(Character).map(({ name }) => name)).size).toBe(9);
  expect(gm.all(VillagerOrigin)).toHaveLength(9);
  for (const { character, named } of gm.all(VillagerOrigin))
    for (const id of named)
      expect(gm.get(Character, id).player).not.toBe(gm.get(Character, character).player);
  for (const player of players) {
    player.take(gm.send(player.name));
    expect(player.state()).toEqual(gm.state(player.name));
  }
});

test('a thing given between two players’ villagers is in one place, there and back', () => {
  const { gm, players, id } = table();
  const [ann, bob] = players;
  const lamp = ann.act(addItem, { owner: id, name: 'Brass lamp' }).id;
  gm.take(ann.send());
  const held = () => [gm, ann, bob].map((device) => device.where(Item, 'name', 'Brass lamp').length);
  for (const [to, expected] of [
    [gm.where(Character, 'player', 'Bob')[0].id, [1, 0, 1]],
    [id, [1, 1, 0]],
  ]) {
    gm.act(giveItem, { id: lamp, to });
    for (const player of [ann, bob]) {
      player.take(gm.send(player.name));
      player.set(player.all(Character)[0].id, { notes: String(expected) });
      gm.take(player.send());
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
  gm.take(ann.send());
  ann.take(gm.send('Ann'));
  const maxHp = 10 + gm.get(Character, id).con;
  expect(gm.get(Character, id)).toMatchObject({ level: 1, damage: 10, xp: 0, maxHp, hp: maxHp });
  expect(gm.all(CharacterClass)).toMatchObject([{ character: id, alignment: 'Good' }]);
  expect(boonsOf(ann, 'Ann').tokens).toBe(1);
});

test('secrets stay', () => {
  const { gm } = table();
  gm.act(editSingleton(Seed, { phrase: 'SECRET' }, ''));
  gm.act(deal, { rooms: 21 });
  for (const [at, { id }] of gm.all(Room).entries())
    gm.act(edit(Room, id, { notes: 'SECRET', seen: at === 0 }, ''));
  const { place } = gm.act(addPlace, { type: 'site', name: 'SECRET', hidden: true });
  gm.act(addPlace, { type: 'site', name: 'SECRET', map: place.id });
  gm.act(addPlace, { type: 'site', name: 'Mill' });
  const { parcel } = gm.act(handOver, { format: 1, player: 'Ann', maps: true });
  expect(JSON.stringify(parcel)).not.toMatch(/SECRET|deck/);
  expect(readParcel(parcel, 1)).toEqual(parcel);
  expect(parcel.maps.dungeons[0].chart.chambers).toHaveLength(1);
  expect(parcel.maps.lands.flatMap(({ places }) => places.map(({ name }) => name))).toEqual(['Mill']);
});

test('four villagers fit six frames, either way', async () => {
  for (let seed = 0; seed < 100; seed++) {
    const device = new Device(`campaign${seed}`);
    device.act(muster, { players: ['Ann'], each: 4 });
    for (const to of ['Ann', '']) {
      expect(framesOf(await pack(device.send(to))).length).toBeLessThanOrEqual(6);
      device.undo();
    }
  }
});

test('a stray parcel is refused by name', () => {
  const { gm, ann } = table();
  const parcel = gm.send('Ann');
  expect(previewOf(ann, gm.send('Bob')).refusal).toMatch('for Bob');
  expect(previewOf(ann, { ...parcel, from: 'other' }).refusal).toMatch('another campaign');
  expect(() => readParcel({ ...parcel, format: 2 }, 1)).toThrow('newer');
  expect(() => readParcel(null, 1)).toThrow('not a Rushlight parcel');
});

test('a mutated parcel is accepted or refused, and never crashes', () => {
  const { gm, ann } = table();
  const dee = new Device('Dee');
  dee.act(muster, { players: ['Dee'], each: 2 });
  const cases = [
    [ann, gm.send('Ann')],
    [gm, ann.send()],
    [gm, dee.send()],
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
          read = readParcel(parcel, 1);
        } catch (error) {
          return error instanceof Refusal;
        }
        if (previewOf(device, read).refusal) return void expect(() => device.take(read)).toThrow(Refusal);
        device.take(read);
        device.undo();
      },
    ),
    { seed: 9, numRuns: 600 },
  );
});

test('all agree after edits, undos and lost, repeated and late parcels, and no edit vanishes', () => {
  const step = fc.tuple(fc.nat(9), fc.nat(2), fc.boolean(), fc.nat(999));
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
      const { gm, players } = table();
      const post = [];
      const coins = [];
      for (const device of [gm, ...players]) device.history = [];
      for (const [what, who, atGm, n] of steps) {
        const player = players[who];
        const device = atGm ? gm : player;
        const self = device.where(Character, 'player', player.name)[n % 2];
        const item = device.where(Item, 'owner', self.id)[0];
        if (what === 0) {
          device.set(self.id, { coins: self.coins + n });
          coins.push([device, device.history.at(-1), n]);
        } else if (what === 1) device.set(self.id, { looks: `${n}`, hp: n % (self.maxHp + 1) });
        else if (what === 2 && item)
          device.act(
            n % 3 ? edit(Item, item.id, { quantity: n }, '') : (draft) => draft.remove(Item, item.id),
          );
        else if (what === 3 && device.history.length > 0) device.undo();
        else if (what < 7) post.push(atGm ? [player, gm.send(player.name)] : [gm, player.send()]);
        else if (post.length > 0) {
          const [to, parcel] = post[n % post.length];
          if (!previewOf(to, parcel).refusal) to.take(parcel, atGm ? 'mine' : 'theirs');
        }
      }
      for (const player of players) {
        gm.take(player.send());
        player.take(gm.send(player.name));
        expect(player.state()).toEqual(gm.state(player.name));
      }
      const earned = coins
        .filter(([device, entry]) => device.history.includes(entry))
        .reduce((sum, entry) => sum + entry[2], 0);
      expect(gm.all(Character).reduce((sum, { coins }) => sum + coins, 0)).toBe(earned);
    }),
    { seed: 9, numRuns: 60, endOnFailure: true },
  );
});
