import { capitalised, childOf, type Row, row, rowOf, type Table, type TableResult } from '../../../engine';
import { effectText, type Levels, type SteadingEffect, type SteadingSize, type SteadingTag, type SteadingTags, type Steps, type TagName, tagsText, withEffect } from './steading-tags';

type Span = number | [number, number];
type Entry = [span: Span, says: string, steps: Steps, adds?: SteadingTag[], more?: SteadingEffect];

const ID = 'wilds/steading';
const fixedTag = (tag: TagName, of?: string): SteadingTag => (of ? { tag, of } : { tag });
const openTag = (tag: TagName, choose = 'your choice'): SteadingTag => ({ tag, choose });
const supplied = (need: SteadingTag): SteadingTag[] => [{ ...need, supplied: true }, openTag('Trade', 'a supplier')];
const oath = openTag('Oath', 'a steading');
const lawless = fixedTag('Lawless');
const peoples = (or: string): SteadingEffect => ({ either: { tags: ['Dwarven', 'Elven'], or } });

/** What must be so for a steading to have a feature. Its problem needs no condition. */
export const FEATURE_CONDITIONS: Record<SteadingSize, string> = {
  village: 'part of a kingdom or empire',
  town: 'another steading trades with it',
  keep: 'owed fealty',
  city: 'it has trade and is owed fealty',
};

function list(size: SteadingSize, part: string, entries: Entry[]): Table<SteadingEffect> {
  const rows = entries.map(([span, says, steps, adds, more]) => {
    const effect = { steps, adds, ...more };
    return row(span, `${capitalised(says)}: ${effectText(effect)}`, { says, effect });
  });
  const page = size === 'village' || size === 'town' ? 46 : 47;
  return { id: `${ID}/${size}/${part}`, title: `${capitalised(size)} ${part}`, book: 'wilds', page, dice: '1d12', rows };
}

const sickness: Entry = [[9, 10], 'stricken by disease', { population: -1 }];
const meeting: Entry = [[11, 12], 'popular as a meeting place', { population: 1 }, [lawless]];

const lists = [
  list('village', 'feature', [
    [[1, 3], 'with natural defenses', { defenses: -1 }, [fixedTag('Safe')]],
    [[4, 6], 'with abundant resources', { prosperity: 1 }, [openTag('Resource', 'what abounds'), openTag('Enmity', 'a steading')]],
    [[7, 8], 'protected by another steading', { defenses: 1 }, [openTag('Oath', 'its protector')]],
    [[9, 10], 'on a major road', { prosperity: 1 }, [openTag('Trade', 'a steading')]],
    [11, 'built around a wizard’s tower', {}, [openTag('Personage', 'the wizard'), fixedTag('Blight', 'arcane creatures')]],
    [12, 'on a site of religious significance', {}, [fixedTag('Divine'), openTag('History')]],
  ]),
  list('village', 'problem', [
    [[1, 2], 'amid arid or uncultivable land', {}, [fixedTag('Need', 'food')]],
    [[3, 4], 'dedicated to a deity', {}, [openTag('Religion', 'that god'), openTag('Enmity', 'a rival god’s steading')]],
    [
      [5, 6],
      'recently at war',
      { population: -1 },
      [],
      {
        asks: [
          { when: 'it fought to the end', steps: { prosperity: -1 } },
          { when: 'it lost', steps: { defenses: -1 } },
        ],
      },
    ],
    [[7, 8], 'plagued by a monster', {}, [openTag('Blight', 'the monster'), fixedTag('Need', 'adventurers')]],
    [[9, 10], 'swollen by absorbing another village', { population: 1 }, [lawless]],
    [[11, 12], 'remote or unwelcoming', { prosperity: -1 }, [], peoples('another non-human people')],
  ]),
  list('town', 'feature', [
    [1, 'that is booming', {}, [lawless], { sets: { population: 'Booming' } }],
    [[2, 3], 'at a crossroads', { prosperity: 1 }, [fixedTag('Market')]],
    [[4, 5], 'protected by another steading', { defenses: 1 }, [openTag('Oath', 'its protector')]],
    [[6, 7], 'built around a church', {}, [fixedTag('Power', 'divine')]],
    [[8, 10], 'built around a craft', {}, [openTag('Craft'), openTag('Resource', 'what the craft needs')]],
    [[11, 12], 'built around a military post', { defenses: 1 }],
  ]),
  list('town', 'problem', [
    [[1, 2], 'outgrowing a vital resource', {}, supplied(openTag('Need', 'what it lacks'))],
    [[3, 4], 'offering defense to others', { defenses: -1 }, [oath]],
    [[5, 6], 'said to harbor an outlaw', {}, [openTag('Personage', 'the outlaw'), openTag('Enmity', 'the steading preyed on')]],
    [[7, 8], 'in control of a good or service', {}, [openTag('Exotic', 'the good or service'), openTag('Enmity', 'an ambitious steading')]],
    sickness,
    meeting,
  ]),
  list('keep', 'feature', [
    [[1, 2], 'held by a noble family', { prosperity: 1 }, [fixedTag('Power', 'political')]],
    [[3, 4], 'run by a skilled commander', { defenses: 1 }, [openTag('Personage', 'the commander')]],
    [[5, 6], 'guarding a trade road', { prosperity: 1 }, [fixedTag('Guild', 'trade')]],
    [[7, 8], 'where special troops train', { population: -1 }, [fixedTag('Arcane')]],
    [[9, 10], 'amid fertile land', {}, [], { removes: fixedTag('Need', 'supplies') }],
    [[11, 12], 'on a border', { defenses: 1 }, [openTag('Enmity', 'a steading across the border')]],
  ]),
  list('keep', 'problem', [
    [[1, 3], 'in a naturally defensible position', { population: -1 }, [fixedTag('Safe')]],
    [4, 'formerly occupied by another power', {}, [openTag('Enmity', 'that power’s steadings')]],
    [5, 'a safe haven for brigands', {}, [lawless]],
    [6, 'built against a specific threat', {}, [openTag('Blight', 'that threat')]],
    [7, 'scarred by a terrible war', {}, [fixedTag('History', 'battle'), fixedTag('Blight', 'restless spirits')]],
    [8, 'manned by the army’s dregs', {}, [fixedTag('Need', 'skilled recruits')]],
    sickness,
    meeting,
  ]),
  list('city', 'feature', [
    [[1, 3], 'with permanent defenses, such as walls', { defenses: 1 }, [openTag('Oath', 'another steading')]],
    [[4, 6], 'under a sole ruler', {}, [openTag('Personage', 'the ruler'), fixedTag('Power', 'political')]],
    [7, 'of diverse peoples', {}, [], peoples('both')],
    [[8, 10], 'that is a trade hub', { prosperity: 1 }, [openTag('Trade', 'every steading nearby')]],
    [11, 'standing on its own ancient ruins', {}, [openTag('History'), fixedTag('Divine')]],
    [12, 'that is a center of learning', {}, [fixedTag('Arcane'), openTag('Craft'), fixedTag('Power', 'arcane')]],
  ]),
  list('city', 'problem', [
    [[1, 3], 'grown beyond its resources', { population: 1 }, [fixedTag('Need', 'food')]],
    [[4, 6], 'with designs on nearby territory', { defenses: 1 }, [openTag('Enmity', 'nearby steadings')]],
    [[7, 8], 'ruled by a theocracy', { defenses: -1 }, [fixedTag('Power', 'divine')]],
    [[9, 10], 'ruled by the people', { defenses: -1, population: 1 }],
    [11, 'with supernatural defenses', { defenses: 1 }, [openTag('Blight', 'creatures tied to the wards')]],
    [12, 'built on a place of power', {}, [fixedTag('Arcane'), openTag('Personage', 'its watcher'), fixedTag('Blight', 'arcane creatures')]],
  ]),
];

function sizeRow(span: Span, size: SteadingSize, levels: Levels, tags: SteadingTag[]): Row<SteadingTags> {
  const effect = { size, ...levels, tags };
  return row(span, `${capitalised(size)}: ${tagsText(effect)}`, {
    says: `{name}, a ${size} {feature}, {problem}`,
    effect,
    rolls: {
      feature: { table: `${ID}/${size}/feature`, title: `Feature, if ${FEATURE_CONDITIONS[size]}` },
      problem: { table: `${ID}/${size}/problem`, title: 'Problem' },
      name: { table: 'wilds/steading-name' },
    },
  });
}

export const steadingTable: Table<SteadingTags> = {
  id: ID,
  title: 'Steading',
  book: 'wilds',
  page: 46,
  dice: '1d12',
  rows: [
    sizeRow([1, 5], 'village', { prosperity: 'Poor', population: 'Steady', defenses: 'Militia' }, [openTag('Resource'), oath]),
    sizeRow([6, 8], 'town', { prosperity: 'Moderate', population: 'Steady', defenses: 'Watch' }, [openTag('Trade', 'a steading'), openTag('Trade', 'another')]),
    sizeRow([9, 11], 'keep', { prosperity: 'Poor', population: 'Shrinking', defenses: 'Guard' }, [...supplied(fixedTag('Need', 'supplies')), oath]),
    sizeRow(12, 'city', { prosperity: 'Moderate', population: 'Steady', defenses: 'Guard' }, [fixedTag('Market'), openTag('Guild'), oath, openTag('Oath', 'at least one more')]),
  ],
  details: { builder: { table: 'wilds/creature', dice: '1d4+4', title: 'Built by', says: 'It was founded by {it}' } },
  upshot(result) {
    const steading = rolledSteadingTags(result);
    return steading && `Tags: ${tagsText(steading)}`;
  },
};

/** A rolled steading's tags. Leave `feature` out of `parts` where its condition fails. A typed result adds nothing. */
export function rolledSteadingTags(result: TableResult, parts = ['feature', 'problem']): SteadingTags | undefined {
  const base = rowOf(steadingTable, result)?.effect;
  return (
    base &&
    parts.reduce((steading, part) => {
      const [child, table] = [childOf(result, part), lists.find(({ id }) => id === `${ID}/${base.size}/${part}`)];
      return withEffect(steading, (child && table && rowOf(table, child)?.effect) ?? {});
    }, base)
  );
}

export const steadingTables: Table[] = [steadingTable, ...lists];
