import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dungeon, LevelLink, Passage, Room } from '../../../src/dungeons/rooms/records';
import { OwnRealm } from '../../../src/dungeons/rooms/records/realms';
import { deleteDungeon } from '../../../src/dungeons/rooms/rules/dungeon';
import { addLink } from '../../../src/dungeons/rooms/rules/link-actions';
import { copyRealm } from '../../../src/dungeons/rooms/rules/realm-edits';
import { findRealm } from '../../../src/dungeons/rooms/rules/realms';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Refusal } from '../../../src/engine/refusal';
import {
  acceptSharedContent,
  previewSharedContent,
  sharedContentOf,
} from '../../../src/sync/exchange/rules/shared-content';

const wire = (value) => JSON.parse(JSON.stringify(value));

function prepared() {
  const laptop = new MemoryStore(seededChance('laptop'));
  laptop.act(copyRealm, 'abbey');
  const realm = laptop.all(OwnRealm)[0].id;
  const [upper, lower] = [5, 4].map((rooms) => laptop.act(deal, { rooms, realm }).dungeon);
  const [from, to] = [upper, lower].map((id) => laptop.where(Room, 'dungeon', id)[0].id);
  for (const end of [to, 'city']) laptop.act(addLink, { from, to: end, way: 'stairs', slope: 'down' });
  return {
    laptop,
    realm,
    upper,
    lower,
    parcel: wire(sharedContentOf(laptop, upper)),
    phone: new MemoryStore(),
  };
}

test('a dungeon arrives with its rooms, passages and realm, and without the way to another', () => {
  const { laptop, phone, parcel, upper, realm } = prepared();
  expect(previewSharedContent(phone, parcel).lines).toContain('Left behind: 1 way to other dungeons.');
  phone.act(acceptSharedContent, parcel);
  const [dungeon] = phone.all(Dungeon);
  const joins = (records, id) =>
    records
      .where(Passage, 'dungeon', id)
      .map(({ from, to }) => [from, to].map((end) => records.get(Room, end).card));
  expect(phone.where(Room, 'dungeon', dungeon.id)).toHaveLength(5);
  expect(joins(phone, dungeon.id)).toEqual(joins(laptop, upper));
  expect(phone.all(LevelLink).map(({ to }) => to)).toEqual(['city']);
  expect(findRealm(phone, dungeon.realm)).toEqual(findRealm(laptop, realm));
});

test('nothing doubles: read again after play, read by its sender, or sharing a realm', () => {
  const { laptop, phone, parcel, lower, realm } = prepared();
  phone.act(acceptSharedContent, parcel);
  phone.act(edit(Room, phone.all(Room)[0].id, { seen: true }, 'Seen'), undefined);
  for (const device of [phone, laptop])
    expect(() => device.act(acceptSharedContent, parcel)).toThrow('already here');
  phone.act(acceptSharedContent, wire(sharedContentOf(laptop, lower)));
  expect(() => phone.act(acceptSharedContent, wire(sharedContentOf(laptop, realm)))).toThrow('already here');
  expect([phone.all(Dungeon).length, phone.all(OwnRealm).length]).toEqual([2, 1]);
  phone.act(deleteDungeon, phone.all(Dungeon)[0].id);
  expect(previewSharedContent(phone, parcel).here).toBeUndefined();
});

test('a bad parcel is refused by name', () => {
  const { phone, parcel } = prepared();
  const last = (patch) => ({
    ...parcel,
    dungeon: parcel.dungeon.with(-1, { ...parcel.dungeon.at(-1), ...patch }),
  });
  for (const [bad, why] of [
    [{ ...parcel, gift: 2 }, 'newer'],
    [{ gift: 1, dropped: 0 }, 'no dungeon or realm'],
    [{ ...parcel, realm: undefined }, 'realm is missing'],
    [last({ from: '999' }), 'leads nowhere'],
    [last({ kind: 'character' }), 'does not belong'],
  ])
    expect(() => phone.act(acceptSharedContent, bad)).toThrow(why);
});

test('a parcel with any field altered is refused, or leaves no passage dangling', () => {
  const { parcel } = prepared();
  const value = fc.oneof(fc.jsonValue(), fc.nat(20).map(String));
  fc.assert(
    fc.property(fc.nat(), fc.nat(), value, (at, key, wrong) => {
      const bad = wire(parcel);
      const piece = bad.dungeon[at % bad.dungeon.length];
      piece[Object.keys(piece)[key % Object.keys(piece).length]] = wrong;
      const phone = new MemoryStore();
      try {
        phone.act(acceptSharedContent, bad);
      } catch (error) {
        return error instanceof Refusal && phone.records.size === 0;
      }
      return phone.all(Passage).every(({ from, to }) => phone.find(Room, from) && phone.find(Room, to));
    }),
    { seed: 1, numRuns: 200 },
  );
});
