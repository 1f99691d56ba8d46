import { describe, expect, test } from 'vitest';
import { allKinds } from '../../../src/app/catalogue/kinds';
import { Orders } from '../../../src/characters/compendium/records';
import { giveOrders } from '../../../src/characters/compendium/rules/orders';
import { Condition } from '../../../src/characters/conditions/records';
import { addFollower, dismissFollower } from '../../../src/characters/followers/rules/roster';
import { Boons } from '../../../src/characters/moves/records';
import { grantBoon } from '../../../src/characters/moves/rules/tokens';
import { muster } from '../../../src/characters/muster/rules/muster';
import {
  Character,
  Dependant,
  Foe,
  FoeGroup,
  Follower,
  Item,
  Party,
} from '../../../src/characters/party/records';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { addItem } from '../../../src/characters/party/rules/inventory';
import { removeCharacter } from '../../../src/characters/party/rules/roster';
import { edit, editSingleton } from '../../../src/engine/action';
import { Campaign } from '../../../src/engine/campaign';
import { BLANK_MONSTER } from '../../../src/engine/monsters';
import { withinPlayersRights } from '../../../src/engine/players-rights';
import { fitsField } from '../../../src/engine/records';
import { addNote } from '../../../src/tools/journal/rules/notes';
import { OwnTable, RowPage } from '../../../src/tools/tables/records';
import { addRow, addTables, rewriteTable } from '../../../src/tools/tables/rules/edit';
import { Journey } from '../../../src/travel/journey/records';
import { startJourney } from '../../../src/travel/journey/rules/journey';
import { AlmanacPage } from '../../../src/world/almanac/records';
import { Front } from '../../../src/world/fronts/records';
import { addPlace, addWay } from '../../../src/world/places/rules/places';
import { Device } from '../../support/device';

const add = (device, kind, fields) =>
  device.act((draft) => ({ text: 'Added', id: draft.add(kind, fields).id })).id;
const change = (device, kind, id, patch) => device.act(edit(kind, id, patch, 'Edited'));

function table() {
  const gm = Device.started('phone');
  gm.act(muster, { players: ['Ann', 'Bob'], each: 1 });
  const [hers, his] = gm.all(Character).map(({ id }) => id);
  const follower = gm.act(addFollower, {
    name: 'Wat',
    hp: 3,
    maxHp: 6,
    description: 'SECRET',
    instinct: 'SECRET',
  }).id;
  const ann = Device.started('tablet');
  return { gm, ann, hers, his, follower, party: gm.all(Party)[0].id };
}

/** Plays on each of a GM's devices, and merges both ways. */
function apart(gm: Device, here, there = here) {
  const laptop = new Device('laptop').restore(gm.backup());
  here(gm);
  there(laptop);
  laptop.take(gm.toOtherDevice());
  gm.take(laptop.toOtherDevice());
  expect(gm.state()).toEqual(laptop.state());
}

describe('what players get', () => {
  test.each(allKinds.filter(({ players }) => players))(
    'the view of a $name, with its blanks, fits its schema',
    (kind) => {
      const { sees, changes = [], blanks = {} } = kind.players;
      const secret = Object.keys(kind.schema.entries).filter(
        (field) => ![...sees, 'id', 'kind', 'campaign'].includes(field),
      );
      expect(secret.filter((field) => !fitsField(kind, field, blanks[field]))).toEqual([]);
      expect(changes.filter((field) => !sees.includes(field))).toEqual([]);
    },
  );

  test('a kind that declares nothing sends nothing, even if it names their character', () => {
    const { gm, hers } = table();
    for (const kind of allKinds.filter(
      ({ players, bookkeeping, initial }) => !players && !bookkeeping && !initial,
    )) {
      const id = `9-UNDECLARED-${kind.name}`;
      gm.records.set(id, {
        id,
        kind: kind.name,
        campaign: 'phone',
        character: hers,
        who: hers,
        player: 'Ann',
      });
    }
    expect(JSON.stringify(gm.handOver('Ann'))).not.toContain('UNDECLARED');
  });

  test('notes stay on their side, and shared notes go both ways', () => {
    const { gm, ann, hers } = table();
    gm.set(hers, { notes: 'SECRET', sharedNotes: 'Owes rent' });
    const parcel = gm.handOver('Ann');
    expect(JSON.stringify(parcel)).not.toContain('SECRET');
    ann.take(parcel);
    expect(ann.get(Character, hers)).toMatchObject({ notes: '', sharedNotes: 'Owes rent' });
    ann.set(hers, { notes: 'PRIVATE', sharedNotes: 'Paid up' });
    expect(JSON.stringify(ann.handIn())).not.toContain('PRIVATE');
    gm.take(ann.handIn());
    ann.take(gm.handOver('Ann'));
    expect(gm.get(Character, hers)).toMatchObject({ notes: 'SECRET', sharedNotes: 'Paid up' });
    expect(ann.get(Character, hers).notes).toBe('PRIVATE');
  });

  test('their conditions and orders travel, with the followers, their gear and the stores', () => {
    const { gm, ann, hers, his, follower, party } = table();
    for (const [name, who] of [
      ['Poisoned', hers],
      ['SECRET', his],
      ['Torch', undefined],
      ['Lame', follower],
    ])
      add(gm, Condition, { party, who, name, note: 'SECRET', damage: 0, seconds: 0 });
    gm.act(giveOrders, { who: hers, lasting: true });
    gm.act(addItem, { owner: follower, name: 'Pole' });
    change(gm, Party, party, { provisions: 2 });
    const parcel = gm.handOver('Ann');
    expect(JSON.stringify(parcel)).not.toContain('SECRET');
    ann.take(parcel);
    expect(ann.all(Condition).map(({ name }) => name)).toEqual(['Poisoned', 'Torch', 'Lame']);
    expect(ann.all(Orders)).toMatchObject([{ who: hers }]);
    expect(ann.all(Follower)).toMatchObject([{ name: 'Wat', hp: 3 }]);
    expect(ann.all(Dependant)).toMatchObject([{ name: 'Wat' }]);
    expect(ann.where(Item, 'owner', follower)).toMatchObject([{ name: 'Pole' }]);
    expect(ann.get(Party, party).provisions).toBe(2);
  });

  test.each(['road', 'river', 'path'])(
    'a %s to a hidden place is not sent, and one that passes it is',
    (type) => {
      const { gm } = table();
      gm.act(addPlace, { type: 'site', x: 500, y: 500, hidden: true });
      const line = (...xs) => xs.map((x) => ({ x, y: 505 }));
      gm.act(addWay, { type, name: 'SECRET', points: line(100, 490) });
      gm.act(addWay, { type, name: 'SECRET too', points: line(510, 900) });
      gm.act(addWay, { type, name: 'Past', points: line(100, 500, 900) });
      expect(gm.handOver('Ann', { maps: true }).maps.lands[0].ways.map(({ name }) => name)).toEqual(['Past']);
    },
  );
});

test('a linked device refuses what only the GM may change, and allows the rest', () => {
  const { gm, ann, hers, follower, party } = table();
  const condition = add(gm, Condition, { party, who: hers, name: 'Poisoned', damage: 0, seconds: 0 });
  const play = (action, input) => () => ann.act(withinPlayersRights(action), input);
  play(editSingleton(Campaign, { luck: true }, 'Before the link'))();
  ann.take(gm.handOver('Ann'));

  expect(play(edit(Character, hers, { player: 'Cy' }, 'Edited'))).toThrow(
    'Only the GM can change the character’s player.',
  );
  expect(play(edit(Condition, condition, { days: 1 }, 'Edited'))).toThrow('Only the GM');
  expect(play(editSingleton(Campaign, { luck: true }, 'Edited'))).toThrow('Only the GM');
  expect(play(dismissFollower, follower)).toThrow('Only the GM');
  expect(play(grantBoon, 'Bob')).toThrow('Only the GM');

  play(edit(Character, hers, { notes: 'Mine', xp: 1 }, 'Edited'))();
  play(addNote, { text: 'Mine', at: 0 })();
  play(addItem, { owner: hers, name: 'Pole' })();
  play(giveItem, { id: ann.where(Item, 'name', 'Pole')[0].id, to: follower })();
  play(removeCharacter, hers)();
  gm.take(ann.handIn());
  expect(gm.where(Item, 'owner', follower)).toMatchObject([{ name: 'Pole' }]);
  expect(gm.find(Character, hers)).toBeUndefined();
});

describe('after a merge', () => {
  test('provisions and a follower’s coins have moved by the difference, from none at all', () => {
    const { gm, follower, party } = table();
    const gain = (count) => (device) => {
      change(device, Party, party, { provisions: count });
      change(device, Follower, follower, { coins: count * 10 });
    };
    apart(gm, gain(2), gain(3));
    expect([gm.get(Party, party).provisions, gm.get(Follower, follower).coins]).toEqual([5, 50]);
  });

  test('no follower or foe is over max HP, and no more Luck is spent than there is', () => {
    const { gm, hers, follower } = table();
    const group = add(gm, FoeGroup, { ...BLANK_MONSTER, hp: 6 });
    const foe = add(gm, Foe, { group, number: 1, hp: 3 });
    gm.set(hers, { luc: 10 });
    apart(
      gm,
      (device) => {
        change(device, Follower, follower, { hp: 6 });
        change(device, Foe, foe, { hp: 6 });
        device.set(hers, { luckSpent: 9 });
      },
      (device) => {
        change(device, Follower, follower, { maxHp: 4 });
        change(device, FoeGroup, group, { hp: 4 });
        device.set(hers, { luc: 4 });
      },
    );
    expect([gm.get(Follower, follower).hp, gm.get(Foe, foe).hp, gm.get(Character, hers).luckSpent]).toEqual([
      4, 4, 4,
    ]);
  });

  test('a player has one stock of boons, a party one journey, and a place one page with both texts', () => {
    const { gm, party } = table();
    const place = gm.act(addPlace, { type: 'site' }).place.id;
    apart(gm, (device) => {
      device.act(grantBoon, 'Ann');
      device.act(startJourney, { party, name: device.name, procedure: 'wilds', total: 3 });
      add(device, AlmanacPage, { place, details: device.name, notes: '' });
    });
    expect(gm.all(Boons)).toMatchObject([{ tokens: 2 }]);
    expect(gm.all(Journey).map(({ over }) => over)).toEqual([true, false]);
    expect(gm.all(AlmanacPage).map(({ details }) => details.split('\n\n').sort())).toEqual([
      ['laptop', 'phone'],
    ]);
  });

  test('no field names what the other device removed', () => {
    const { gm } = table();
    const place = gm.act(addPlace, { type: 'sign' }).place.id;
    const front = add(gm, Front, { name: 'The Wolf', doom: '' });
    apart(
      gm,
      (device) => add(device, AlmanacPage, { place, front, details: '', notes: '' }),
      (device) => device.act((draft) => draft.remove(Front, front) ?? { text: 'Removed' }),
    );
    expect(gm.all(AlmanacPage).map((page) => page.front)).toEqual([undefined]);
  });

  test.each([0, 1, 'keep'])('a table that both lengthened keeps only the pages of answer %s', (answer) => {
    const { gm } = table();
    const rows = Array.from({ length: 50 }, (_, at) => ({ min: at + 1, max: at + 1, cells: ['Row'] }));
    const [id] = gm.act(addTables, [
      { title: 'Long', dice: 'd50', columns: ['Result'], deck: false, rows },
    ]).ids;
    apart(gm, (device) => device.act(rewriteTable, { id, patch: addRow, what: 'a row' }));
    gm.settle(answer);
    expect(gm.get(OwnTable, id).pages).toHaveLength(2);
    expect(gm.all(RowPage).map((page) => page.id)).toEqual(gm.get(OwnTable, id).pages);
  });
});
