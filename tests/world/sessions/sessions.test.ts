import { beforeEach, expect, test } from 'vitest';
import '../../../src/app/catalogue/kinds';
import { endSession } from '../../../src/characters/advancement/rules/session';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character } from '../../../src/characters/party/records';
import { changeHp } from '../../../src/characters/party/rules/health';
import { Hoard } from '../../../src/characters/treasure/records';
import { giveLoot } from '../../../src/characters/treasure/rules/giving';
import { addOwnRoom, enterRoom, startDungeon } from '../../../src/dungeons';
import { edit, linkTo, recordKey } from '../../../src/engine';
import { Portent } from '../../../src/world/fronts/records';
import { addFront } from '../../../src/world/fronts/rules/fronts';
import { addPortent, togglePortent } from '../../../src/world/fronts/rules/portents';
import { Person } from '../../../src/world/people/records';
import { addPerson, changePerson } from '../../../src/world/people/rules/people';
import { addPlace, moveParty } from '../../../src/world/places/rules/places';
import { plainLine, playersLines, recapOf, Session, SharedRecap } from '../../../src/world/sessions/records';
import { journalForSession } from '../../../src/world/sessions/rules/entries';
import * as recap from '../../../src/world/sessions/rules/recap';
import { searchItems } from '../../../src/world/sessions/rules/search-items';
import * as sessions from '../../../src/world/sessions/rules/sessions';
import { vaultPages } from '../../../src/world/sessions/rules/vault-pages';
import { Device } from '../../support/device';

let now = 0;

/** A device whose entries have a time. */
class Table extends Device {
  slowBy = 0;

  override act(action, input?, chance?) {
    const outcome = super.act(action, input, chance);
    this.journal.at(-1).at = ++now - this.slowBy;
    return outcome;
  }

  session(number = 1) {
    return this.where(Session, 'number', number)[0];
  }

  start() {
    this.act(sessions.startSession, Date.UTC(2026, 2, 14, 12));
  }

  end() {
    const answers = { party: this.all(Character)[0].party, yes: ['learned'], bonds: {}, aligned: [] };
    const { recent } = this.recent(journalForSession(sessions.runningSession(this).number));
    this.act(sessions.finishSession, { move: (draft) => endSession(draft, answers), journal: recent });
  }

  update(number = 1) {
    const { recent } = this.recent(journalForSession(number));
    this.act(recap.updateRecap, { id: this.session(number).id, journal: recent });
  }

  lines(number = 1) {
    return recapOf(this, this.session(number).id);
  }

  told(number = 1) {
    return this.lines(number).map(plainLine);
  }

  meet(name: string) {
    const { id } = this.act(addPerson, { name });
    this.act(changePerson, { id, met: true });
    return id;
  }
}

let gm: Table;
let hilda: string;
let olo: string;

const otherDevice = () => new Table('laptop').restore(gm.backup());

function annsDevice() {
  const ann = new Table('ann');
  ann.take(gm.handOver('Ann'));
  return ann;
}

beforeEach(() => {
  now = 1000;
  gm = new Table('gm').restore(Device.started('first').backup());
  [hilda, olo] = gm.act(muster, { players: ['Ann'], each: 2 }).villagers;
  gm.set(hilda, { name: 'Hilda', maxHp: 4, hp: 4 });
  gm.set(olo, { name: 'Olo' });
});

test('the recap tells places, people, treasure, deaths, levels and portents', () => {
  const { place } = gm.act(addPlace, { type: 'site', name: 'The ford' });
  const { id: front } = gm.act(addFront, 'The Choir');
  gm.act(addPortent, { front, text: 'The wells sing' });
  const { dungeon } = gm.act(startDungeon, { name: 'The Mill' });
  const { room } = gm.act(addOwnRoom, { dungeon, x: 100, y: 100 });
  gm.meet('Old news');
  gm.start();
  gm.act(togglePortent, gm.all(Portent)[0].id);
  gm.set(olo, { level: 1, calling: 'Thief' });
  const coins = { key: '', link: { table: 'wilds/treasure' }, title: '', text: '30 coins', children: [] };
  gm.act((draft) => ({
    text: draft.add(Hoard, { title: 'Chest', dice: '', split: 1, lines: [coins] }).title,
  }));
  gm.act(giveLoot, { id: gm.all(Hoard)[0].id, to: olo });
  gm.set(hilda, { death: 'Drowned' });
  gm.meet('Wren');
  gm.act(moveParty, place.id);
  gm.act(enterRoom, { room });
  gm.end();
  expect(gm.told()).toEqual([
    'Reached The ford',
    'Explored 1 room of The Mill',
    'Met Wren',
    'Olo took 30 coins',
    'Hilda died: Drowned',
    'Olo reached level 1, as a Thief',
    'The wells sing',
  ]);
  expect(playersLines(gm, gm.session().id)).toEqual(gm.told().slice(0, -1));
});

test('what was undone or put right by hand is left out, and what was redone is not', () => {
  gm.start();
  gm.act(changeHp, { id: hilda, by: -4 });
  gm.undo();
  gm.set(olo, { level: 1 });
  gm.set(olo, { level: 0 });
  gm.meet('Wren');
  gm.undo();
  gm.redo();
  gm.end();
  expect(gm.told()).toEqual(['Met Wren']);
});

test('one Undo takes back the XP, the end and the recap', () => {
  gm.start();
  gm.meet('Wren');
  const before = gm.state();
  gm.end();
  expect([gm.get(Character, olo).xp, gm.session().state]).toEqual([1, 'ended']);
  gm.undo();
  expect(gm.state()).toEqual(before);
  gm.meet('Tam');
  gm.end();
  expect(gm.told()).toEqual(['Met Wren', 'Met Tam']);
});

test('each session has its own events, and a level gained after the end belongs to the one that earned it', () => {
  gm.start();
  gm.meet('Wren');
  gm.end();
  gm.set(olo, { level: 1 });
  gm.meet('Between');
  gm.start();
  gm.meet('Tam');
  gm.end();
  gm.update(1);
  expect(gm.told(1)).toEqual(['Met Wren', 'Olo reached level 1']);
  expect(gm.told(2)).toEqual(['Met Tam']);
});

test('a removed session leaves nothing to the next of its number', () => {
  gm.start();
  gm.meet('Wren');
  gm.act(sessions.removeSession, gm.session().id);
  gm.start();
  gm.end();
  expect(gm.told()).toEqual([]);
});

test('two devices agree on the recap, though their ticks are far apart', () => {
  const laptop = otherDevice();
  for (let count = 0; count < 10; count++) laptop.meet(`Prepared ${count}`);
  gm.start();
  laptop.meet('Tam');
  laptop.meet('Slip');
  laptop.undo();
  laptop.undo();
  for (const device of [gm, laptop]) device.act(changeHp, { id: hilda, by: -2 });
  gm.end();
  laptop.meet('Next week');
  const [fromGm, fromLaptop] = [gm.toOtherDevice(), laptop.toOtherDevice()];
  gm.take(fromLaptop);
  laptop.take(fromGm);
  for (const device of [gm, laptop]) {
    device.update();
    expect(device.told()).toEqual(['Met Tam', 'Hilda died']);
  }
  gm.take(laptop.toOtherDevice());
  expect(gm.told()).toEqual(['Met Tam', 'Hilda died']);
});

test('a session that one device prepares and another plays is one session', () => {
  const laptop = otherDevice();
  gm.start();
  gm.meet('Wren');
  laptop.act(sessions.prepareSession);
  laptop.act(edit(Session, laptop.session().id, { notes: 'Rain' }, 'Notes'));
  gm.take(laptop.toOtherDevice());
  gm.end();
  expect(gm.all(Session)).toMatchObject([{ notes: 'Rain', state: 'ended' }]);
  expect(gm.told()).toEqual(['Met Wren']);
});

test('a hand-in counts, even from a slow clock, unless it is undone', () => {
  const ann = annsDevice();
  ann.slowBy = 500;
  gm.start();
  ann.act(changeHp, { id: hilda, by: -4 });
  gm.take(ann.handIn());
  gm.end();
  expect(gm.told()).toEqual(['Hilda died']);
  gm.undo();
  gm.undo();
  gm.end();
  expect(gm.told()).toEqual([]);
});

test('a late hand-in updates the recap, and the GM’s edits stay', () => {
  const ann = annsDevice();
  gm.start();
  gm.meet('Wren');
  gm.meet('Tam');
  ann.act(changeHp, { id: hilda, by: -4 });
  ann.set(olo, { level: 1 });
  ann.undo();
  gm.end();
  const [wren, tam] = gm.lines();
  gm.act(recap.rewordRecapLine, { id: wren.id, text: 'Bribed Wren' });
  gm.act(recap.dropRecapLine, tam.id);
  gm.take(ann.handIn());
  gm.update();
  expect(gm.told()).toEqual(['Bribed Wren', 'Hilda died']);
  gm.act(recap.restoreRecapLines, gm.session().id);
  expect(gm.told()).toEqual(['Bribed Wren', 'Met Tam', 'Hilda died']);
});

test('the players’ parcel has no secret text, id or link target', () => {
  const ann = annsDevice();
  const { id: front } = gm.act(addFront, 'SECRET front');
  gm.act(addPortent, { front, text: 'SECRET portent' });
  gm.start();
  const session = gm.session().id;
  gm.act(edit(Session, session, { name: 'SECRET title', notes: 'SECRET prep' }, 'Notes'));
  gm.act(togglePortent, gm.all(Portent)[0].id);
  gm.act(addPerson, { name: 'SECRET stranger' });
  gm.act(addPlace, { type: 'site', name: 'SECRET tower' });
  gm.act(moveParty, gm.act(addPlace, { type: 'site', name: 'SECRET cave', hidden: true }).place.id);
  const wren = gm.get(Person, gm.meet('Wren'));
  gm.meet('Tam');
  gm.meet('SECRET spy');
  gm.end();
  const line = (text: string) => gm.lines().find((one) => one.text === text).id;
  gm.act(recap.addRecapLine, { session, text: 'SECRET aside' });
  const text = `Owe **${linkTo({ key: recordKey(wren), name: 'Wren' })}** a boat`;
  gm.act(recap.addRecapLine, { session, text, shown: true });
  gm.act(recap.shareRecap, { id: session, shared: true });
  // These come after the recap was given, and before the hand-over.
  gm.act(recap.rewordRecapLine, { id: line('Met Tam'), text: 'Tam is SECRET' });
  gm.act(recap.showRecapLine, { id: line('Met SECRET spy'), shown: false });
  gm.act(changePerson, { id: wren.id, name: 'SECRET true name' });
  gm.update();

  const secretKinds = ['session', 'recap-line', 'person', 'place', 'front', 'portent'];
  const ids = secretKinds.flatMap((kind) => gm.unchecked(kind)).map(({ id }) => id);
  expect(gm.told().filter((told) => told.includes('SECRET'))).toHaveLength(7);
  for (const parcel of [gm.handOver('Ann'), gm.handOver('Ann', { everything: true })]) {
    const bytes = JSON.stringify(parcel);
    for (const secret of ['SECRET', 'person:', '@[', ...ids]) expect(bytes).not.toContain(secret);
    ann.take(parcel);
    expect(ann.all(SharedRecap)).toMatchObject([
      { title: 'Session 1', lines: ['Owe Wren a boat', 'Met Wren'] },
    ]);
  }
  gm.act(recap.shareRecap, { id: session, shared: false });
  ann.take(gm.handOver('Ann'));
  expect(ann.all(SharedRecap)).toEqual([]);
});

test('a line made secret on one device leaves the copy that another gave', () => {
  gm.start();
  gm.meet('Wren');
  gm.end();
  const laptop = otherDevice();
  laptop.act(recap.showRecapLine, { id: gm.lines()[0].id, shown: false });
  gm.act(recap.shareRecap, { id: gm.session().id, shared: true });
  gm.take(laptop.toOtherDevice());
  expect(gm.all(SharedRecap)).toMatchObject([{ lines: [] }]);
});

test('search and the vault have the recap, with its links', () => {
  gm.start();
  const line = `Met @[Wren](person:${gm.meet('Wren')})`;
  gm.end();
  expect(searchItems(gm, undefined)).toMatchObject([{ title: 'Session 1', text: line }]);
  expect(vaultPages(gm, undefined)[0].sections[0]).toEqual({ heading: 'Recap', list: [line] });
});
