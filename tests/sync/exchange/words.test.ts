import { expect, test } from 'vitest';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character, Item } from '../../../src/characters/party/records';
import { changeHp } from '../../../src/characters/party/rules/health';
import { addItem } from '../../../src/characters/party/rules/inventory';
import { removeCharacter } from '../../../src/characters/party/rules/roster';
import { arrivalOf } from '../../../src/sync/exchange/rules/arrival';
import { waitingClashes } from '../../../src/sync/exchange/rules/clashes';
import { changeLines, labelOf, summaryLines, valueText } from '../../../src/sync/exchange/rules/words';
import { journalLines } from '../../../src/tools/journal/days';
import { journalMarkdown } from '../../../src/tools/journal/markdown';
import { Device } from '../../support/device';

function table() {
  const gm = Device.started('gm');
  const [id] = gm.act(muster, { players: ['Ann'], each: 1 }).villagers;
  gm.set(id, { name: 'Hilda', hp: 4, maxHp: 4, coins: 10, xp: 0 });
  const ann = Device.started('Ann');
  ann.take(gm.handOver('Ann'));
  const laptop = new Device('laptop').restore(gm.backup());
  return { gm, ann, laptop, id };
}

const asked = (device: Device) => waitingClashes(device, device.head.device);
const answers = (device: Device) => asked(device)[0].answers.map(({ label, hint }) => [label, hint]);
const arrival = (device: Device, parcel) =>
  arrivalOf(device, { parcel, head: device.head, recent: device.journal }, { player: false, played: true });

test.each([
  [{ hp: 2 }, { hp: 1 }, 'One wound or two?', ['One wound', 'HP 1'], ['Two wounds', 'HP 0, dead']],
  [{ xp: 1 }, { xp: 1 }, 'One XP award or two?', ['One XP award', 'XP 1'], ['Two XP awards', 'XP 2']],
  [
    { coins: 7 },
    { coins: 7 },
    'One payment or two?',
    ['One payment', 'Coins 7'],
    ['Two payments', 'Coins 4'],
  ],
  [{ hold: 1 }, { hold: 2 }, 'Hold: once or twice?', ['Once', 'Hold 2'], ['Twice', 'Hold 3']],
  [{ bond: 'Olo' }, { bond: 'Wat' }, 'Bond: which stands?', ['Olo', 'This device'], ['Wat', 'Ann']],
])('%j against %j asks “%s”', (ours, theirs, question, ...expected) => {
  const { gm, ann, id } = table();
  gm.set(id, ours);
  ann.set(id, theirs);
  const parcel = ann.handIn();
  expect(arrival(gm, parcel).clashes).toBe(1);
  gm.take(parcel);
  expect(asked(gm)).toMatchObject([{ subject: 'Hilda', question }]);
  expect(answers(gm)).toEqual(expected);
});

test('each device calls itself “this device”, and a later value can be kept', () => {
  const { gm, ann, id } = table();
  gm.set(id, { bond: 'Olo' });
  ann.set(id, { bond: 'Wat' });
  gm.take(ann.handIn());
  ann.take(gm.handOver('Ann'));
  ann.set(id, { bond: 'Sibley' });
  expect(answers(ann)).toEqual([
    ['Olo', 'The GM'],
    ['Wat', 'This device'],
    ['Sibley', 'As it is now'],
  ]);
});

test('a clash goes with its record, and comes back with it', () => {
  const { gm, ann, id } = table();
  for (const device of [gm, ann]) device.act(changeHp, { id, by: -1 });
  gm.take(ann.handIn());
  expect(asked(gm)[0].facts).toEqual(['This device: HP −1', 'Ann: HP −1']);
  gm.act(removeCharacter, id);
  expect(asked(gm)).toEqual([]);
  gm.undo();
  expect(asked(gm)).toHaveLength(1);
});

test('twin items are asked about while both are here', () => {
  const { gm, ann, id } = table();
  for (const device of [gm, ann]) device.act(addItem, { owner: id, name: 'Brass lamp' });
  const [ours] = gm.where(Item, 'name', 'Brass lamp');
  gm.take(ann.handIn());
  expect(asked(gm)[0].question).toBe('One Brass lamp or two?');
  expect(answers(gm)).toEqual([
    ['The same one', '1 in all'],
    ['Keep both', '2 in all'],
  ]);
  gm.apply([{ id: ours.id, kind: 'item', before: {}, after: null }]);
  expect(asked(gm)).toEqual([]);
});

test('a removal names what went, and who removed it', () => {
  const { gm, laptop, id } = table();
  laptop.act(removeCharacter, id);
  gm.set(id, { xp: 2 });
  gm.take(laptop.toOtherDevice());
  expect(asked(gm)).toMatchObject([
    {
      subject: 'Hilda',
      facts: [
        'The GM’s other device: removed it',
        'This device: changed it',
        expect.stringMatching(/\d items?/),
      ],
    },
  ]);
  gm.settle(asked(gm)[0].answers.find(({ label }) => label === 'Bring it back').answer);
  expect(gm.get(Character, id).xp).toBe(2);
});

test('many changes are summed up by kind', () => {
  const { gm, laptop, id } = table();
  for (let count = 1; count <= 20; count++) laptop.act(addItem, { owner: id, name: `Gem ${count}` });
  laptop.set(id, { xp: 1 });
  const parcel = laptop.toOtherDevice();
  const { lines, summary } = arrival(gm, parcel);
  expect(summary).toEqual(['20 items added: Gem 1, Gem 2, Gem 3 and 17 more', '1 character changed: Hilda']);
  expect(lines).toHaveLength(21);
  expect(gm.take(parcel).text).toBe('Accepted 21 changes from your other device');
});

test('a deal that is kept apart previews the changes that it will make', () => {
  const { gm } = table();
  const parcel = gm.handOver('Ann');
  const { apart, lines } = arrival(Device.started('other'), parcel);
  expect(apart).toBe('The table');
  expect(lines).toEqual(Device.started('fresh').take(parcel).lines);
});

test.each([
  [-1200, '−1,200'],
  [undefined, 'none'],
  [['close', 'reach'], 'close, reach'],
  [[{ name: 'Torch' }, { text: '3 goats' }], 'Torch, 3 goats'],
  [{ x: 2, y: 3 }, 'x 2, y 3'],
  ['gi:death-skull', 'death skull'],
  ['00012abcdefg000', 'something removed'],
])('%j reads as “%s”', (value, words) => {
  expect(valueText(new Device('any'), '', value)).toBe(words);
});

test('a kind that declares no words gets them from its names', () => {
  const records = new Device('any');
  expect(['maxHp', 'day', 'daysHungry'].map((field) => labelOf(undefined, field))).toEqual([
    'Max HP',
    'Day',
    'Days hungry',
  ]);
  const before = { id: '1', kind: 'rope-bridge', campaign: '', planks: 3, cut: false, at: { x: 1 } };
  const changed = [[before, { ...before, planks: 2, cut: true, at: { x: 2 } }]];
  expect(changeLines(records, changed)).toEqual(['Rope bridge: Planks 3 → 2, now cut, At changed']);
  expect(summaryLines(records, changed)).toEqual(['1 rope bridge changed']);
});

test('the journal says whose each line was, once, and leaves out bookkeeping', () => {
  const { gm, ann, laptop, id } = table();
  const read = (device: Device) =>
    journalLines(device.journal, []).map(({ text, from, type }) => [text, from, type]);
  const earlier = read(gm).length;
  ann.set(id, { xp: 1 });
  ann.undo();
  const parcel = ann.handIn();
  gm.take(parcel);
  laptop.take(parcel);
  laptop.set(id, { coins: 3 });
  laptop.undo();
  gm.take(laptop.toOtherDevice());
  expect(read(gm).slice(earlier)).toEqual([
    ['Edited', 'Ann', 'step'],
    ['Undid: Edited', 'Ann', 'step'],
    ['Accepted 0 changes from Ann', undefined, 'step'],
    ['Accepted 0 changes from Ann', 'your other device', 'step'],
    ['Edited', 'your other device', 'undone'],
    ['Accepted 0 changes from your other device', undefined, 'step'],
  ]);
  expect(journalMarkdown('Keep', journalLines(gm.journal, []))).toContain(' (from Ann) Edited\n');
  expect(read(gm).join()).not.toContain('Handed over');
  expect(read(ann).map(([text]) => text)).toEqual([
    'Begun',
    expect.stringMatching(/^Hilda .* joins$/),
    expect.stringMatching(/^Hilda: Name now Hilda, /),
    'New: The party',
    expect.stringMatching(/^Accepted/),
    'Edited',
  ]);
});
