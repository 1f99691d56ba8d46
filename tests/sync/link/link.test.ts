import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import '../../../src/app/catalogue/kinds';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character } from '../../../src/characters/party/records';
import { changeHp } from '../../../src/characters/party/rules/health';
import { addItem } from '../../../src/characters/party/rules/inventory';
import { accessTo } from '../../../src/engine/access';
import { seededChance } from '../../../src/engine/chance';
import { markUndone, nextUndo } from '../../../src/engine/entry';
import { MESSAGE_BYTES } from '../../../src/sync/link/channel';
import { defineSideMessage } from '../../../src/sync/link/side-messages';
import { DeviceOwner } from '../../../src/tools/campaign/records';
import { journalLines } from '../../../src/tools/journal/days';
import { addNote } from '../../../src/tools/journal/rules/notes';
import { addHandout, giveHandout } from '../../../src/world/handouts/rules/handouts';
import { Linkable, link, linkedTable, pass } from './table';

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'error');
});
afterEach(() => {
  vi.useRealTimers();
  expect(console.error).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

const LINKED = ['linked', 'linked'];
const lastText = (device: Linkable) => device.journal.findLast(({ text }) => text).text;
const earn = (device: Linkable, id: string) => device.set(id, { coins: device.get(Character, id).coins + 1 });

test('a step shows on every device as that step, and then the link is quiet', async () => {
  const { gm, ann, bob, hilda, toAnn } = await linkedTable();
  expect(toAnn.states()).toEqual(LINKED);
  const { text } = ann.act(changeHp, { id: hilda, by: -1 });
  await pass();
  expect(gm.get(Character, hilda).hp).toBe(3);
  expect([gm, ann, bob].map(lastText)).toEqual([`Ann: ${text}`, text, 'Hilda: HP 4 → 3']);
  expect(journalLines(gm.journal, []).slice(-2)).toMatchObject([{ text: 'Edited' }, { text, from: 'Ann' }]);
  const lengths = () => [gm, ann, bob].map(({ head }) => head.length);
  const before = lengths();
  await pass(20_000);
  expect([lengths(), toAnn.states()]).toEqual([before, LINKED]);
});

test('Undo and Redo take a device’s own steps, whatever has come since', async () => {
  const { gm, ann, hilda, osric } = await linkedTable();
  gm.set(osric, { coins: 7 });
  ann.act(changeHp, { id: hilda, by: -1 });
  await pass();
  gm.undo();
  ann.undo();
  await pass();
  expect([gm.get(Character, osric).coins, gm.get(Character, hilda).hp]).toEqual([0, 4]);
  ann.redo();
  await pass();
  expect(gm.get(Character, hilda).hp).toBe(3);
  expect(gm.clashes).toEqual([]);
});

test('a player joins with only a name, and brings the villagers that they rolled', async () => {
  const [gm, cy, di] = ['gm', 'Cy', 'Di'].map(Linkable.named);
  di.act(muster, { players: ['Di'], each: 2 });
  const links = [link(gm, cy), link(gm, di)];
  await pass();
  expect(links.map(({ states }) => states())).toEqual([LINKED, LINKED]);
  expect(cy.one(DeviceOwner).player).toBe('Cy');
  expect(gm.where(Character, 'player', 'Di')).toHaveLength(2);
  gm.act(muster, { players: ['Cy'], each: 3 });
  await pass();
  expect(cy.all(Character)).toHaveLength(3);
  expect(di.view()).toEqual(gm.view('Di'));
});

test('a GM’s second device gets the whole campaign, and then every step both ways', async () => {
  const { gm, ann, hilda } = await linkedTable();
  const laptop = new Linkable('laptop');
  const { states } = link(gm, laptop, { type: 'gm' });
  await pass(1500);
  expect(states()).toEqual(LINKED);
  laptop.act(addNote, { text: 'The miller did it', at: 0 });
  earn(laptop, hilda);
  await pass();
  earn(ann, hilda);
  await pass();
  expect([gm, ann, laptop].map((device) => device.get(Character, hilda).coins)).toEqual([2, 2, 2]);
  expect(laptop.state()).toEqual(gm.state());
  expect(lastText(laptop)).toBe('Ann: Edited');
  const { length } = gm.head;
  await pass(10_000);
  expect(gm.head.length).toBe(length);
});

test.each(['down', 'up'])('silence %s shows at both ends within 5 s, and play catches up', async (way) => {
  const { gm, ann, hilda, toAnn } = await linkedTable();
  toAnn[way].loses = () => true;
  gm.set(hilda, { looks: 'Tall' });
  earn(ann, hilda);
  await pass(4900);
  expect(toAnn.states()).toEqual(['lost', 'lost']);
  toAnn.lose(() => false);
  await pass(4900);
  expect(toAnn.states()).toEqual(LINKED);
  for (const device of [gm, ann])
    expect(device.get(Character, hilda)).toMatchObject({ looks: 'Tall', coins: 1 });
});

test('a step reads only the journal’s end, however long the evening', async () => {
  const { gm, ann, hilda } = await linkedTable();
  for (let step = 0; step < 300; step++) {
    if (step < 150) earn(ann, hilda);
    else gm.act(addNote, { text: 'Secret', at: 0 });
    await pass(50);
  }
  earn(ann, hilda);
  await pass();
  gm.entriesRead = ann.entriesRead = 0;
  earn(ann, hilda);
  await pass();
  expect(gm.get(Character, hilda).coins).toBe(152);
  expect(Math.max(gm.entriesRead, ann.entriesRead)).toBeLessThan(20);
});

test('after the GM restores a backup, the link brings back what was lost', async () => {
  const { gm, ann, hilda, toAnn } = await linkedTable();
  const earlier = gm.backup();
  earn(ann, hilda);
  await pass();
  earn(gm, hilda);
  await pass(1000);
  gm.restore(earlier).act(addNote, { text: 'Restored', at: 0 });
  await pass(3000);
  expect([gm, ann].map((device) => device.get(Character, hilda).coins)).toEqual([2, 2]);
  expect(toAnn.states()).toEqual(LINKED);
});

test('a picture goes in pieces, and only to a player who may see it', async () => {
  const { gm, ann, bob, toAnn, toBob } = await linkedTable();
  const picture = { hash: 'a'.repeat(64), width: 8, height: 8 };
  gm.pictures.set(picture.hash, 'é'.repeat(300_000));
  const { id } = gm.act(addHandout, { title: 'Letter', picture });
  gm.act(giveHandout, { id, players: ['Ann'] });
  await toBob.up.forge({ type: 'want', round: toBob.round(), hashes: [picture.hash] });
  expect([ann.pictures, bob.pictures]).toEqual([gm.pictures, new Map()]);
  expect(toBob.down.text).not.toContain('éé');
  expect(Math.max(...toAnn.down.frames.map(({ length }) => length))).toBe(MESSAGE_BYTES);
});

test('a display is sent nothing of the campaign, and a side message passes only between its roles', async () => {
  const { gm, hilda, toAnn } = await linkedTable();
  const toDisplay = link(gm, Linkable.named('TV'), { type: 'display' });
  const heard = [];
  const Call = defineSideMessage('call', { schema: v.number(), from: ['player'], to: ['gm'] });
  Call.listen((body, from) => heard.push([body, from.role]));
  earn(gm, hilda);
  await pass();
  expect(toDisplay.states()).toEqual(LINKED);
  expect(toDisplay.down.text).not.toMatch(/parcel|Hilda|"table"/);
  await toAnn.up.forge({ type: 'side', name: 'call', body: 7 });
  await toAnn.up.forge({ type: 'side', name: 'call', body: 'seven' });
  await toDisplay.up.forge({ type: 'side', name: 'call', body: 8 });
  expect(heard).toEqual([[7, { type: 'player', player: 'Ann' }]]);
  expect(toAnn.status.host.problem).toMatch('cannot be read');
  expect(toDisplay.status.host.problem).toMatch('may not send it');
});

const piece = (first: boolean, number: number) => {
  const frame = new Uint8Array(MESSAGE_BYTES);
  frame[0] = Number(first);
  new DataView(frame.buffer).setUint32(1, number);
  return frame;
};

test.each([
  ['cannot be read', ({ up }) => up.forge('{"type":')],
  ['cannot be read', ({ up }) => up.forge({ type: 'parcel' })],
  ['cannot be read', ({ up }) => up.send(new Uint8Array(2))],
  ['may not send it', ({ up, round }) => up.forge({ type: 'campaign', round: round(), backup: '' })],
  ['larger than 20 MB', ({ up }) => Array.from({ length: 340 }, (_, at) => up.send(piece(at === 0, at)))],
  ['more than 500', ({ up }) => Array.from({ length: 600 }, () => up.send(Uint8Array.of(0, 0, 0, 0, 0)))],
])(
  'a bad message is refused at both ends, changes nothing, and the link goes on: %s',
  async (words, send) => {
    const { gm, toAnn } = await linkedTable();
    const { head } = gm;
    await send(toAnn);
    await pass();
    expect([toAnn.status.host.problem, toAnn.status.guest.problem]).toEqual(
      Array(2).fill(expect.stringMatching(words)),
    );
    await pass(15_000);
    expect(gm.head).toBe(head);
    expect(toAnn.status.host).toEqual({ state: 'linked', ended: false });
  },
);

test('another version, and another player’s device, end the link with the reason', async () => {
  const { gm, bob, toAnn, toBob } = await linkedTable();
  await toAnn.up.forge({ type: 'again', version: '2.2' });
  expect(toAnn.status.guest).toMatchObject({
    ended: true,
    problem: expect.stringMatching('different versions'),
  });
  toBob.ends.guest.end('Left');
  const asAnn = link(gm, bob, { type: 'player', player: 'Ann' });
  await pass();
  expect(asAnn.status.guest).toMatchObject({ ended: true, problem: expect.stringMatching('another player') });
  expect(asAnn.down.text).not.toContain('Hilda');
});

test('the link waits while another campaign is open', async () => {
  const { gm, ann, hilda, toAnn } = await linkedTable();
  const [linked, other] = [gm.backup(), Linkable.named('other').backup()];
  gm.restore(other);
  earn(ann, hilda);
  await pass(4900);
  expect([toAnn.states(), gm.head.length]).toEqual([['lost', 'lost'], 1]);
  expect(toAnn.status.guest.problem).toMatch('another campaign');
  gm.restore(linked);
  await pass(4900);
  expect([toAnn.states(), gm.get(Character, hilda).coins]).toEqual([LINKED, 1]);
});

test('through losses, new links and parcels, all agree, nothing counts twice, and no secret is sent', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      vi.clearAllTimers();
      const chance = seededChance(`${seed}`);
      const oneOf = <T>(list: T[]) => list[Math.floor(chance.fraction() * list.length)];
      const { gm, ann, bob, hilda, osric, toAnn, toBob } = await linkedTable();
      const laptop = new Linkable('laptop');
      const links = [toAnn, toBob, link(gm, laptop, { type: 'gm' })];
      const toPlayers = [toAnn, toBob];
      await pass(1500);
      let coins = 0;
      const moves = [
        ...[gm, ann, laptop].map((device) => () => {
          earn(device, hilda);
          coins++;
        }),
        () => oneOf([gm, bob]).set(osric, { looks: oneOf(['Tall', 'Short', 'Pale']) }),
        () => nextUndo(markUndone(bob.journal)) && bob.undo(),
        () => oneOf([gm, ann]).act(addItem, { owner: hilda, name: oneOf(['Rope', 'Lamp']) }),
        () => oneOf([gm, laptop]).set(hilda, { notes: `SECRET ${chance.fraction()}` }),
        () => oneOf([gm, laptop]).act(addHandout, { title: 'SECRET' }),
        () => oneOf(links).lose(oneOf([() => true, () => false, () => chance.fraction() < 0.3])),
        () => {
          links[0].ends.host.end('Reloaded');
          links[0].ends.guest.end('Reloaded');
          links[0] = link(gm, ann);
          toPlayers.push(links[0]);
        },
        () => ann.take(gm.handOver('Ann')),
        () => gm.take(ann.handIn()),
      ];
      for (let step = 0; step < 50; step++) {
        oneOf(moves)();
        await pass(oneOf([0, 3, 7, 50, 1200]));
      }
      for (const one of links) one.lose(() => false);
      await pass(8000);
      expect(links.map(({ states }) => states())).toEqual([LINKED, LINKED, LINKED]);
      expect(gm.get(Character, hilda).coins).toBe(coins);
      expect([ann.view(), bob.view(), laptop.state()]).toEqual([gm.view('Ann'), gm.view('Bob'), gm.state()]);
      for (const { down } of toPlayers) expect(down.text).not.toContain('SECRET');
    }),
    { numRuns: 12, endOnFailure: true },
  );
});

test('whatever a player’s device claims, it changes nothing that is not theirs', async () => {
  const { gm, ann, bob, hilda, toAnn } = await linkedTable();
  gm.act(addHandout, { title: 'Letter' });
  const others = () =>
    [...gm.records.values()].filter(
      (record) => !['peer', 'clash'].includes(record.kind) && accessTo(gm, record, 'Ann') !== 'change',
    );
  const before = others();
  const real = ann.handIn();
  const patch = fc
    .tuple(fc.constantFrom(...before), fc.nat(2))
    .map(([{ id, kind, campaign, ...values }, sort]) => ({
      id,
      kind,
      before: sort === 0 ? null : values,
      after: sort === 1 ? null : { ...values, name: 'Taken', hp: 1, player: 'Ann' },
    }));
  const claim = fc.record({
    player: fc.constantFrom('Ann', 'Bob'),
    link: fc.constantFrom(real.link, real.link, bob.one(DeviceOwner).link, 'gm', hilda),
    device: fc.constantFrom(real.device, bob.head.device, gm.head.device),
    returned: fc.boolean(),
    changes: fc.array(patch, { minLength: 1, maxLength: 3 }),
  });
  const { length } = gm.head;
  await fc.assert(
    fc.asyncProperty(claim, async ({ device, returned, changes, ...claims }) => {
      const tick = gm.head.tick + 1;
      const entries = [{ id: `0${tick}`, device, tick, at: 0, text: 'Forged', returned, changes }];
      const parcel = { ...real, ...claims, has: { [real.device]: tick }, entries };
      await toAnn.up.forge({ type: 'parcel', round: toAnn.round(), parcel });
      await pass(1100);
      expect(others()).toEqual(before);
    }),
    { numRuns: 60, endOnFailure: true },
  );
  expect(gm.head.length).toBeGreaterThan(length);
});
