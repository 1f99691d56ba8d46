import { expect, test } from 'vitest';
import { Condition } from '../../../src/characters/conditions/records';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character, Item, Party } from '../../../src/characters/party/records';
import { addItem } from '../../../src/characters/party/rules/inventory';
import { edit } from '../../../src/engine/action';
import { PlayerView } from '../../../src/tools/campaign/records';
import { journalLines } from '../../../src/tools/journal/days';
import { Note, SharedNote } from '../../../src/tools/journal/records';
import { addNote, editNote, notesIn, shareNote, unshareNote } from '../../../src/tools/journal/rules/notes';
import { Device } from '../../support/device';

function table() {
  const gm = Device.started('gm');
  gm.act(muster, { players: ['Ann', 'Bob'], each: 1 });
  const [hers, his] = gm.all(Character).map(({ id }) => id);
  gm.set(hers, { name: 'Hilda', hp: 4, maxHp: 4 });
  gm.set(his, { name: 'Olo', hp: 9, maxHp: 9, level: 2, calling: 'Thief' });
  const [ann, bob] = ['Ann', 'Bob'].map((name) => {
    const device = Device.started(name);
    device.take(gm.handOver(name));
    return device;
  });
  return { gm, ann, bob, hers, his };
}

const journal = (device) => journalLines(device.journal, notesIn(device));
const write = (device, text) => device.act(addNote, { text, at: 1 }).detail;

test('a player gets the others at a glance, and nothing else of theirs', () => {
  const { gm, ann, his } = table();
  const words = ['notes', 'sharedNotes', 'looks', 'personality', 'bond', 'death'];
  gm.act(addItem, { owner: his, name: 'SECRET' });
  gm.set(his, { ...Object.fromEntries(words.map((field) => [field, 'SECRET'])), coins: 7654321 });
  const parcel = gm.handOver('Ann');
  expect(JSON.stringify(parcel)).not.toMatch(/SECRET|7654321/);
  ann.take(parcel);
  const { icon } = gm.get(Character, his);
  expect(ann.one(PlayerView).others).toEqual([
    { id: his, name: 'Olo', player: 'Bob', icon, calling: 'Thief', level: 2, hp: 0, maxHp: 9, state: 'dead' },
  ]);
  expect(ann.find(Character, his)).toBeUndefined();
});

test('the buried and other parties are left out', () => {
  const { gm, his } = table();
  const party = gm.act((draft) => ({
    text: 'Added',
    id: draft.add(Party, { name: 'Rivals', rations: 0 }).id,
  })).id;
  const home = gm.get(Character, his).party;
  gm.set(his, { party });
  expect(gm.handOver('Ann').others).toEqual([]);
  gm.set(his, { party: home, death: '', buried: true });
  expect(gm.handOver('Ann').others).toEqual([]);
});

test('a player’s journal tells what they saw, in none of the GM’s words', () => {
  const { gm, ann, hers, his } = table();
  const start = journal(ann).length;
  ann.act(edit(Character, hers, { xp: 1 }, 'Hilda marks XP'));
  gm.act(edit(Character, hers, { hp: 2, notes: 'SECRET' }, 'The SECRET bites Hilda'));
  gm.act(edit(Character, hers, { looks: 'SECRET, taken back' }, 'SECRET'));
  gm.act(edit(Character, hers, { looks: 'Pale' }, 'SECRET'));
  gm.act(addItem, { owner: hers, name: 'SECRET ring' });
  const [ring] = gm.where(Item, 'name', 'SECRET ring');
  gm.act((draft) => draft.remove(Item, ring.id) ?? { text: 'SECRET' });
  gm.act(addItem, { owner: hers, name: 'Pole' });
  gm.act(edit(Character, his, { hp: 5, weak: true }, 'SECRET'));
  const condition = {
    party: gm.all(Party)[0].id,
    who: hers,
    name: 'Poisoned',
    note: 'SECRET',
    damage: 0,
    seconds: 0,
  };
  gm.act((draft) => draft.add(Condition, condition) && { text: 'SECRET' });
  write(gm, 'SECRET');
  ann.take(gm.handOver('Ann'));
  expect(
    journal(ann)
      .slice(start, -1)
      .map(({ text, from }) => [text, from]),
  ).toEqual([
    ['Hilda marks XP', undefined],
    ['Hilda: HP 4 → 2', 'the GM'],
    ['Hilda: Looks now Pale', 'the GM'],
    ['Hilda gains: Pole', 'the GM'],
    [expect.stringContaining('Poisoned'), 'the GM'],
    ['Olo: HP 9 → 5, now weak', 'the GM'],
  ]);
  expect(JSON.stringify(ann.backup())).not.toContain('SECRET');
});

test('a player’s note outlasts hand-overs and a restore, and is not handed in', () => {
  const { gm, ann } = table();
  ann.act(editNote, { id: write(ann, 'PRIVATE'), text: 'PRIVATE still' });
  const parcel = ann.handIn();
  expect(JSON.stringify(parcel)).not.toContain('PRIVATE');
  gm.take(parcel);
  ann.take(gm.handOver('Ann', { everything: true }));
  expect(new Device('new').restore(ann.backup()).all(Note)).toMatchObject([{ text: 'PRIVATE still' }]);
});

test('a shared note reaches the table without its drafts, and only its writer takes it back', () => {
  const { gm, ann, bob } = table();
  const draft = write(ann, 'PRIVATE');
  ann.act(editNote, { id: draft, text: 'We owe the miller' });
  const id = ann.act(shareNote, draft).detail;
  const parcel = ann.handIn();
  expect(JSON.stringify(parcel)).not.toContain('PRIVATE');
  gm.take(parcel);
  expect(journal(gm)).toContainEqual({
    id,
    at: 1,
    text: 'We owe the miller',
    type: 'note',
    shared: true,
    from: 'Ann',
  });
  bob.take(gm.handOver('Bob'));
  expect(() => bob.act(unshareNote, id)).toThrow('Only its writer');
  bob.act(editNote, { id, text: 'We owe nothing' });
  gm.take(bob.handIn());
  expect(gm.get(SharedNote, id).text).toBe('We owe the miller');

  ann.act(unshareNote, id);
  gm.take(ann.handIn());
  bob.take(gm.handOver('Bob'));
  expect([notesIn(gm), notesIn(bob)]).toEqual([[], []]);
  expect(ann.all(Note)).toMatchObject([{ text: 'We owe the miller' }]);
});

test('a note that is withdrawn before the hand-in is never read', () => {
  const { gm, ann } = table();
  ann.act(unshareNote, ann.act(shareNote, write(ann, 'PRIVATE')).detail);
  const parcel = ann.handIn();
  expect(JSON.stringify(parcel)).not.toContain('PRIVATE');
  gm.take(parcel);
  expect(notesIn(gm)).toEqual([]);
});
