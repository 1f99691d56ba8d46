import { evenRows, row, type Table } from '../../../engine';
import { CULTURE_IDS, CULTURES, type CultureId, DEFAULT_CULTURE } from './cultures';

export interface GlossedName {
  name: string;
  gloss: string;
}

function personNames(culture: CultureId, list: 'male' | 'female'): Table {
  const { title, page, [list]: names } = CULTURES[culture];
  const rows = evenRows(names.split(' '), 4);
  return { id: `wilds/names/${culture}/${list}`, title: `${title} ${list} name`, book: 'wilds', page, dice: '1d100', rows };
}

function glossedNames(culture: CultureId, list: 'steading' | 'mount'): Table<GlossedName> {
  const { title, page, [list]: names } = CULTURES[culture];
  const rows = names.split(',').map((entry, index) => {
    const [name = '', gloss = ''] = entry.split(':');
    return row([index * 4 + 1, index * 4 + 4], `${name} (${gloss})`, { effect: { name, gloss } });
  });
  return { id: `wilds/names/${culture}/${list}`, title: `${title} ${list} name`, book: 'wilds', page, dice: '1d100', rows };
}

/** The tables that follow the campaign's culture. Their ids are the same in every culture. */
export function cultureNameTables(culture: CultureId): Table[] {
  const rows = ['male', 'female'].map((list, index) => row([index * 3 + 1, index * 3 + 3], '{name}', { rolls: { name: { table: `wilds/names/${culture}/${list}` } } }));
  return [
    { id: 'wilds/name', title: 'Name', book: 'wilds', page: CULTURES[culture].page, dice: '1d6', rows },
    { ...glossedNames(culture, 'steading'), id: 'wilds/steading-name', title: 'Steading name' },
    { ...glossedNames(culture, 'mount'), id: 'wilds/mount-name', title: 'Mount name' },
  ];
}

export const nameTables: Table[] = [...cultureNameTables(DEFAULT_CULTURE), ...CULTURE_IDS.flatMap((id) => [personNames(id, 'male'), personNames(id, 'female'), glossedNames(id, 'steading'), glossedNames(id, 'mount')])];
