import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore } from '../../../src/engine/memory-store';
import { gmMapView, playersMapView } from '../../../src/world/map/rules/map-view';
import { Place } from '../../../src/world/places/records';
import { Attack, Steading, SteadingTag } from '../../../src/world/steadings/records';
import { foundSteading } from '../../../src/world/steadings/rules/found';
import {
  addTag,
  removeSteadingAt,
  removeTag,
  steadingSummary,
} from '../../../src/world/steadings/rules/steadings';
import {
  answersAfter,
  lastUpdateStep,
  newsIn,
  previewUpdate,
  updateWorld,
} from '../../../src/world/steadings/rules/update/run';

/** Each steading is "type prosperity population defenses", then its tags. A name ending in ? is hidden. */
function world(steadings: Record<string, string[]>) {
  const game = new MemoryStore();
  const id: Record<string, string> = {};
  game.act((draft) => {
    for (const [name, [head]] of Object.entries(steadings)) {
      const [type, ...scales] = head.split(' ');
      const [prosperity, population, defenses] = scales.map(Number);
      const place = draft.add(Place, {
        map: '',
        type: 'steading',
        name,
        x: 0,
        y: 0,
        hidden: name.endsWith('?'),
      });
      id[name] = draft.add(Steading, { place: place.id, type, prosperity, population, defenses }).id;
    }
    for (const [holder, [, ...tags]] of Object.entries(steadings)) {
      for (const [name, argument] of tags.map((tag) => tag.split(' '))) {
        if (argument !== holder) addTag(draft, { steading: id[holder], name, argument, link: id[argument] });
      }
    }
    return { text: '' };
  }, undefined);
  const ids = (text: string) => text.replace(/\b[A-D]\b/g, (name) => id[name]);
  return {
    game,
    id,
    update: (answers: Record<string, string> = {}) =>
      game.act(updateWorld, Object.fromEntries(Object.entries(answers).map((pair) => pair.map(ids)))).text,
    is: (name: string) =>
      `${game.get(Steading, id[name]).type}: ${steadingSummary(game, game.get(Steading, id[name]))}`,
  };
}

const CASES: [string, Record<string, string[]>, Record<string, string>, string[]][] = [
  [
    'Growth',
    { A: ['village 3 4 2'], B: ['town 4 4 2'], C: ['village 2 4 2'], D: ['keep 4 4 2'] },
    {},
    [
      'town: Moderate, Booming, Militia, Market',
      'city: Wealthy, Booming, Militia, Guild',
      'village: Moderate, Booming, Watch',
      'keep: Rich, Booming, Watch',
    ],
  ],
  ['Growth, declined', { A: ['village 3 4 2'] }, { 'Growth/A/': 'No' }, ['village: Wealthy, Booming, Watch']],
  [
    'Collapse',
    { A: ['city 1 0 2'], B: ['keep 0 0 2'], C: ['town 1 0 2'], D: ['village 1 0 2'] },
    {},
    [
      'town: Moderate, Steady, Watch',
      'town: Dirt, Steady, Guard',
      'village: Moderate, Steady, Watch',
      'ghost town: Poor, Exodus, Watch',
    ],
  ],
  [
    'Want',
    {
      A: ['town 2 2 2', 'Need salt'],
      B: ['town 2 2 2', 'Need salt'],
      C: ['town 2 2 2', 'Need salt', 'Craft hams'],
      D: ['keep 1 1 3', 'Need Supplies', 'Trade Far'],
    },
    { 'Want/B/salt': 'population', 'Want/C/salt': 'Craft (hams)' },
    [
      'town: Poor, Steady, Watch, Need (salt)',
      'town: Moderate, Shrinking, Watch, Need (salt)',
      'town: Moderate, Steady, Watch, Need (salt)',
      'keep: Dirt, Shrinking, Guard, Need (Supplies), Trade (Far)',
    ],
  ],
  [
    'Trade',
    { A: ['town 2 2 2', 'Trade B'], B: ['town 2 2 2', 'Trade A', 'Resource ore'] },
    { 'blocked/A/B': 'yes', 'Trade/A/A/B': '+ore' },
    [
      'town: Moderate, Steady, Watch, Trade (B), Need (ore)',
      'town: Poor, Steady, Watch, Trade (A), Resource (ore)',
    ],
  ],
  [
    'Capture',
    { A: ['town 2 2 2', 'Resource ore', 'Craft swords'], B: ['town 2 2 2', 'Need ore'] },
    { 'Want/B/ore': 'met', 'captured/A/ore': 'yes', 'Capture/A/ore': 'B' },
    [
      'town: Moderate, Steady, Watch, Craft (swords), Need (ore)',
      'town: Moderate, Steady, Watch, Resource (ore)',
    ],
  ],
  [
    'Profit',
    { A: ['town 0 2 2', 'Trade X', 'Trade Y', 'Trade Z'], B: ['town 1 2 2', 'Trade X', 'Trade Y'] },
    {},
    [
      'town: Poor, Steady, Watch, Trade (X), Trade (Y), Trade (Z)',
      'town: Poor, Steady, Watch, Trade (X), Trade (Y)',
    ],
  ],
  [
    'Surplus',
    {
      A: ['town 2 2 2', 'Need horses'],
      B: ['town 2 2 2', 'Resource horses', 'Enmity A'],
      C: ['town 2 2 2', 'Resource Horse'],
    },
    { 'Surplus/A/horses/C': 'oath' },
    [
      'town: Poor, Steady, Watch, Trade (C), Oath (C)',
      'town: Moderate, Steady, Watch, Resource (horses), Enmity (A)',
      'town: Wealthy, Steady, Watch, Resource (Horse), Trade (A)',
    ],
  ],
  [
    'Aid',
    { A: ['town 2 3 1'], B: ['keep 2 2 3', 'Oath A'] },
    { 'besieged/A': 'yes' },
    ['town: Moderate, Steady, Watch', 'keep: Moderate, Steady, Watch, Oath (A)'],
  ],
  [
    'Embattled',
    { A: ['town 2 2 4'], B: ['town 2 2 3'], C: ['town 2 2 1', 'Lawless', 'Market'] },
    { 'besieged/A': 'yes', 'besieged/B': 'yes', 'besieged/C': 'yes' },
    [
      'town: Moderate, Steady, Guard',
      'town: Poor, Steady, Watch',
      'town: Moderate, Shrinking, Militia, Lawless',
    ],
  ],
  // 5 − 2 rations beats a town's 2, but not a city's 1 + 2 steps of size.
  [
    'Opportunity',
    { A: ['town 2 2 5', 'Enmity B'], B: ['town 2 2 2'], C: ['town 2 2 5', 'Enmity D'], D: ['city 2 2 1'] },
    {},
    [
      'town: Moderate, Steady, Garrison, Enmity (B)',
      'town: Moderate, Steady, Watch',
      'town: Moderate, Steady, Battalion, Enmity (D)',
    ],
  ],
  [
    'Clash',
    { A: ['town 2 2 4', 'Enmity B'], B: ['town 2 2 3', 'Enmity A'] },
    { 'Opportunity/A/B': 'Yes', 'attacks/B/A': 'yes' },
    ['town: Moderate, Steady, Guard, Enmity (B)', 'town: Moderate, Steady, Militia, Enmity (A)'],
  ],
  [
    'Clash, evenly matched',
    { A: ['town 2 2 3', 'Enmity B'], B: ['town 2 2 3', 'Enmity A'] },
    { 'attacks/A/B': 'yes', 'attacks/B/A': 'yes' },
    ['town: Moderate, Steady, Watch, Enmity (B)', 'town: Moderate, Steady, Watch, Enmity (A)'],
  ],
  [
    'Safe goes in place of the first loss',
    { A: ['town 2 2 2', 'Safe', 'Need salt', 'Need wood'] },
    {},
    ['town: Poor, Steady, Watch, Need (salt), Need (wood)'],
  ],
  [
    'A later steading’s Collapse blocks an earlier one’s Trade',
    { A: ['town 2 2 2', 'Trade B'], B: ['village 0 0 1'] },
    {},
    ['town: Poor, Steady, Watch'],
  ],
  [
    'A blocked partner does not stop Surplus from finding another',
    { A: ['town 2 2 2', 'Trade B'], B: ['town 2 2 2', 'Resource ore'], C: ['town 2 2 2', 'Resource ore'] },
    { 'blocked/A/B': 'yes', 'Trade/A/A/B': '+ore' },
    ['town: Moderate, Steady, Watch, Trade (B), Trade (C)'],
  ],
  [
    'A partner’s Resource meets a Need',
    { A: ['town 2 2 2', 'Need ore', 'Trade B'], B: ['town 2 2 2', 'Resource ore'] },
    {},
    ['town: Moderate, Steady, Watch, Need (ore), Trade (B)'],
  ],
  [
    'Want follows a blockade',
    { A: ['town 2 2 2', 'Need ore', 'Trade B'], B: ['town 2 2 2', 'Resource ore'] },
    { 'blocked/A/B': 'yes', 'Trade/A/A/B': '+ore' },
    ['town: Poor, Steady, Watch, Need (ore), Trade (B)'],
  ],
  [
    'Want leaves it poor enough for Profit',
    { A: ['town 1 2 2', 'Need salt', 'Trade X', 'Trade Y'] },
    {},
    ['town: Poor, Steady, Watch, Need (salt), Trade (X), Trade (Y)'],
  ],
];

test.each(CASES)('%s', (_, steadings, answers, expected) => {
  const { update, is } = world(steadings);
  update(answers);
  expect(Object.keys(steadings).slice(0, expected.length).map(is)).toEqual(expected);
});

test.each(['lifted', 'removed'])('an attacker’s Defenses come back when the siege is %s', (how) => {
  const { game, id, update } = world({ A: ['town 2 2 5', 'Enmity B'], B: ['town 2 4 1'] });
  update();
  expect(update()).toContain('B is starving under siege.');
  expect(game.get(Steading, id.A).defenses).toBe(4);
  if (how === 'lifted') update({ 'Embattled/B/': 'end' });
  else
    game.act((draft) => ({ text: `${removeSteadingAt(draft, game.get(Steading, id.B).place)}` }), undefined);
  expect(game.get(Steading, id.A).defenses).toBe(5);
  expect(game.all(Attack)).toEqual([]);
});

test('the news leaves out hidden places', () => {
  const { update } = world({ A: ['village 3 4 2'], 'B?': ['town 4 4 6', 'Enmity A'] });
  expect(newsIn(update())).toEqual(['A has grown into a town.']);
});

test('50 updates keep the scales in range and no link dangling, and do as foreseen', () => {
  const tag = fc.oneof(
    fc.constantFrom('Safe', 'Market', 'Need ore', 'Need food', 'Resource ore', 'Resource food', 'Craft ale'),
    fc
      .tuple(fc.constantFrom('Oath', 'Trade', 'Enmity'), fc.constantFrom(...'ABCDX'))
      .map((words) => words.join(' ')),
  );
  const head = fc.tuple(fc.constantFrom('village', 'town', 'keep', 'city'), fc.nat(4), fc.nat(4), fc.nat(6));
  const one = fc
    .tuple(head, fc.array(tag, { maxLength: 7 }))
    .map(([words, tags]) => [words.join(' '), ...tags]);
  const property = fc.property(
    fc.record({ A: one, B: one, C: one, D: one }),
    fc.infiniteStream(fc.noBias(fc.nat(999))),
    (steadings, picks) => {
      const { game } = world(steadings);
      for (let turn = 0; turn < 50; turn++) {
        const answers: Record<string, string> = {};
        for (const key of previewUpdate(game, {}).events.keys())
          if (picks.next().value < 100) answers[key] = 'yes';
        for (const { key, options } of previewUpdate(game, answers).findings.flatMap(
          ({ questions }) => questions,
        )) {
          answers[key] = options[picks.next().value % options.length]?.[0] ?? '1';
        }
        const { news } = previewUpdate(game, answers);
        expect(newsIn(game.act(updateWorld, answers).text)).toEqual(
          news.size > 0 ? [...news] : ['All is quiet.'],
        );
        const inRange = ({ prosperity, population, defenses }) =>
          Math.min(prosperity, population, defenses) >= 0 &&
          Math.max(prosperity, population, defenses - 2) <= 4;
        expect(game.all(Steading).every(inRange)).toBe(true);
        const links = [
          ...game.all(SteadingTag).flatMap(({ steading, link }) => [steading, link]),
          ...game.all(Attack).flatMap(({ on, by }) => [on, by]),
        ];
        expect(links.filter((link) => link && !game.find(Steading, link))).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: 15 });
}, 30_000);

test('a keep’s Trade meets the Need it was founded with, under any name, until the Trade is gone', () => {
  const game = new MemoryStore();
  const { id } = game.act(foundSteading, { size: 'keep' });
  const tag = (name: string) => game.all(SteadingTag).find((one) => one.name === name);
  const answer = () =>
    previewUpdate(game, {}).findings.find(({ condition }) => condition === 'Want').questions[0].answer;
  game.act(addTag, { id: tag('Need').id, steading: id, name: 'Need', argument: 'oats' });
  expect(answer()).toBe('met');
  game.act(removeTag, tag('Trade').id);
  expect(answer()).toBe('prosperity');
});

test('a siege is on the GM’s map alone', () => {
  const { game, update } = world({ A: ['town 2 2 2'], B: ['town 2 2 2'] });
  update({ 'besieged/B': 'yes' });
  expect(gmMapView(game, '').places.map(({ besieged }) => besieged)).toEqual([false, true]);
  expect(JSON.stringify(playersMapView(game, ''))).not.toContain('besieged');
});

test('a Need that is met by Trade is unmet once every route is blocked', () => {
  const { game, id } = world({ A: ['keep 3 2 2', 'Trade X', 'Trade Y'] });
  game.act(addTag, { steading: id.A, name: 'Need', argument: 'supplies', supplied: true });
  const cost = (...blocked) =>
    previewUpdate(game, Object.fromEntries(blocked.map((end) => [`blocked/${id.A}/${end}`, 'yes'])))
      .findings[0].questions[0].answer;
  expect([cost('X'), cost('X', 'Y')]).toEqual(['met', 'prosperity']);
});

test('the journal has each question and its answer', () => {
  const { update } = world({ A: ['town 2 2 2', 'Need salt'] });
  expect(update({ 'Want/A/salt': 'population' })).toContain(
    'Want, A: It has Need (salt), and no known source. What does it cost? −Population. Population Steady to Shrinking.',
  );
});

test('Undo gives an update’s answers back, and Redo keeps only the distances', () => {
  const answers = { 'besieged/A': 'yes', 'Opportunity/A/B/rations': '4' };
  const update = { id: '1', ...new MemoryStore().act(updateWorld, answers) };
  const undo = { id: '2', undoes: '1', about: update.topic };
  const redo = { id: '3', redoes: '1', about: update.topic };
  const after = (journal, entered) => answersAfter(lastUpdateStep(journal), journal, entered);
  expect(after([update, undo, { id: 'other' }], {})).toEqual(answers);
  expect(after([update, undo, redo], answers)).toEqual({ 'Opportunity/A/B/rations': '4' });
});
