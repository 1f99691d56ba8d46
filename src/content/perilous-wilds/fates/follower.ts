import { counted, listed, type Row, row, rowOf, signed, type Table, type TableResult } from '../../../engine';

/** What a row adds to a follower. `tags` are those left to choose, besides Wises and Meek. */
export interface FollowerEffect {
  quality?: number;
  tags?: number;
  wises?: number;
  meek?: boolean;
  loyalty?: number;
  hp?: number;
  damage?: string;
}

type Entry = [span: number | [number, number], text: string, says?: string, effect?: FollowerEffect];
const ID = 'wilds/follower';

function part(key: string, title: string, entries: Entry[], ...more: Row<FollowerEffect>[]): Table<FollowerEffect> {
  const rows = entries.map(([span, text, says = text.toLowerCase(), effect]) => row(span, text, { says, effect }));
  return { id: `${ID}/${key}`, title, book: 'wilds', page: 53, dice: '1d12', rows: [...rows, ...more] };
}

const again = { table: `${ID}/background`, distinct: true };

const parts = [
  part('competence', 'Competence', [
    [[1, 3], 'A liability: Quality −1, +0 tags', 'a hapless', { quality: -1 }],
    [[4, 9], 'Competent: Quality +0, +1 tag', 'a competent', { tags: 1 }],
    [[10, 11], 'Fully capable: Quality +1, +2 tags', 'a fully capable', { quality: 1, tags: 2 }],
    [12, 'Exceptional: Quality +2, +4 tags', 'an exceptional', { quality: 2, tags: 4 }],
  ]),
  part(
    'background',
    'Background',
    [
      [[1, 2], 'Life of servitude/oppression: +Meek', 'has known <servitude|oppression>', { meek: true }],
      [3, 'Past their prime: −1 Quality, +1 Wise', 'is past their prime', { quality: -1, wises: 1 }],
      [[4, 5], 'Life of danger: +2 tags', 'has lived dangerously', { tags: 2 }],
      [[6, 9], 'Unremarkable', 'has led a plain life'],
      [10, 'Life of privilege: +1 tag', 'has known privilege', { tags: 1 }],
      [11, 'Specialist: +1 Quality, −2 tags', 'is a specialist', { quality: 1, tags: -2 }],
    ],
    row(12, '{first} and {second}', { rolls: { first: again, second: again } }),
  ),
  part('loyalty', 'Loyalty', [
    [[1, 2], '0 (little faith in the cause)', 'Loyalty 0', { loyalty: 0 }],
    [[3, 10], '+1', 'Loyalty +1', { loyalty: 1 }],
    [[11, 12], '+2 (great faith in the cause)', 'Loyalty +2', { loyalty: 2 }],
  ]),
  part('instinct', 'Instinct', [
    [1, 'Loot, pillage, and burn'],
    [2, 'Hold a grudge and seek payback'],
    [3, 'Question leadership or authority'],
    [[4, 5], 'Lord over others'],
    [[6, 7], 'Act impulsively'],
    [[8, 9], 'Give in to temptation'],
    [[10, 11], 'Slack off'],
    [12, 'Avoid danger or punishment'],
  ]),
  part('cost', 'Cost', [
    [1, 'Debauchery'],
    [2, 'Vengeance'],
    [[3, 5], 'Lucre'],
    [[6, 7], 'Renown'],
    [[8, 9], 'Glory'],
    [10, 'Affection'],
    [11, 'Knowledge'],
    [12, 'Good', 'doing good'],
  ]),
  part('hp', 'Hit points and damage', [
    [[1, 3], '3 HP, d4 damage', '3 HP, d4 damage', { hp: 3, damage: 'd4' }],
    [[4, 9], '6 HP, d6 damage', '6 HP, d6 damage', { hp: 6, damage: 'd6' }],
    [[10, 12], '9 HP, d8 damage', '9 HP, d8 damage', { hp: 9, damage: 'd8' }],
  ]),
];

function effectsIn(result: TableResult): FollowerEffect[] {
  const table = parts.find(({ id }) => 'table' in result.link && id === result.link.table);
  return [(table && rowOf(table, result)?.effect) ?? {}, ...result.children.flatMap(effectsIn)];
}

/** A rolled follower's figures. A result that was typed over adds nothing. */
export function rolledFollowerStats(result: TableResult): FollowerEffect & { quality: number; tags: number; wises: number } {
  const effects = effectsIn(result);
  const sum = (key: 'quality' | 'tags' | 'wises'): number => effects.reduce((total, effect) => total + (effect[key] ?? 0), 0);
  return { ...Object.assign({}, ...effects), quality: Math.max(-1, sum('quality')), tags: Math.max(0, sum('tags')), wises: 1 + sum('wises') };
}

function upshot(result: TableResult): string {
  const { quality, tags, wises, meek, loyalty, hp, damage } = rolledFollowerStats(result);
  const figures = [`Quality ${signed(quality)}`, loyalty !== undefined && `Loyalty ${signed(loyalty)}`, hp && `${hp} HP, ${damage} damage`];
  const all = [meek && 'Meek', counted(wises, 'Wise'), tags > 0 && `${tags} more of your choice`];
  return `${figures.filter(Boolean).join(', ')}. Tags: ${listed(all.filter((tag) => tag !== false && tag !== undefined))}`;
}

export const followerTables: Table[] = [
  {
    id: ID,
    title: 'Follower',
    book: 'wilds',
    page: 53,
    dice: '1',
    upshot,
    rows: [
      row(1, '{name}', {
        says: '{name}, {competence} follower who {background}. Instinct: to {instinct}. Cost: {cost}',
        rolls: { ...Object.fromEntries(parts.map(({ id }) => [id.slice(ID.length + 1), { table: id }])), name: { table: 'wilds/name' } },
      }),
    ],
  },
  ...parts,
];
