import { capitalised, type Link, type Row, row, type Table } from '../../../engine';
import { d12 } from './entries';

export const FINDS = {
  discovery: { table: 'wilds/dungeon/discovery', title: 'Discovery' },
  danger: { table: 'wilds/dungeon/danger', title: 'Danger' },
} as const satisfies Record<string, Link>;
export type Find = keyof typeof FINDS;

export interface AreaType {
  themed: boolean;
  unique: boolean;
}

function area(span: number | [number, number], type: string, ...finds: Find[]): Row<AreaType> {
  const rolled = finds.map((find) => `. ${FINDS[find].title}: {${find}}`).join('');
  return row(span, `${capitalised(type)} area, ${finds.map(capitalised).join(' + ') || 'empty'}`, {
    says: `a/an ${type} area${rolled || ', empty'}`,
    rolls: Object.fromEntries(finds.map((find) => [find, FINDS[find]])),
    effect: { themed: type.startsWith('themed'), unique: type.endsWith('unique') },
  });
}

export const areaTable: Table<AreaType> = {
  ...d12('area', 'See What They Find', 58, []),
  rows: [
    area(1, 'unthemed common'),
    area(2, 'unthemed common', 'danger'),
    area([3, 4], 'unthemed common', 'discovery', 'danger'),
    area([5, 6], 'unthemed common', 'discovery'),
    area(7, 'themed common', 'danger'),
    area(8, 'themed common', 'discovery', 'danger'),
    area(9, 'themed common', 'discovery'),
    area(10, 'themed unique', 'danger'),
    area(11, 'themed unique', 'discovery', 'danger'),
    area(12, 'themed unique', 'discovery'),
  ],
};
