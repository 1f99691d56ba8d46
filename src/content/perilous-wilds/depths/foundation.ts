import { row, type Table } from '../../../engine';
import { d12, linkedEntry } from './entries';

export interface DungeonSize {
  /** How many themes, and how long each one's countdown is. */
  themes: number;
  themeDice: string;
  /** How many common areas may be listed, and how many unique ones. */
  areas: number;
  areaDice: string;
}

export const MEDIUM_DUNGEON: DungeonSize = { themes: 3, themeDice: '1d6', areas: 12, areaDice: '2d6+4' };
const TWO = { width: 2 };

export const sizeTable: Table<DungeonSize> = {
  ...d12('size', 'Dungeon size', 60, []),
  rows: [
    row([1, 3], 'small', { effect: { themes: 2, themeDice: '1d4', areas: 6, areaDice: '1d6+2' } }),
    row([4, 9], 'medium', { says: 'medium-sized', effect: MEDIUM_DUNGEON }),
    row([10, 11], 'large', { effect: { themes: 4, themeDice: '1d6+1', areas: 16, areaDice: '3d6+6' } }),
    row(12, 'huge', { effect: { themes: 5, themeDice: '1d6+2', areas: 24, areaDice: '4d6+10' } }),
  ],
};

const builder = d12('builder', 'Dungeon builder', 60, [
  ['aliens/precursors', 'built by <aliens|precursors>'],
  ['demigod/demon', 'built by a <demigod|demon>'],
  ['natural (caves, etc.)', 'formed by nature', TWO],
  ['religious order/cult', 'built by a <religious order|cult>'],
  linkedEntry('creature/humanoid', 'Humanoid: {it}', 'built by humanoids ({it})', 2),
  ['dwarves/gnomes', 'built by <dwarves|gnomes>', TWO],
  ['elves', 'built by elves'],
  ['wizard/madman', 'built by a <wizard|madman>'],
  ['monarch/warlord', 'built by a <monarch|warlord>'],
]);

export const functionTable: Table = d12('function', 'Dungeon function', 60, [
  ['source/portal', '<source of power|portal>'],
  'mine',
  ['tomb/crypt', '<tomb|crypt>', TWO],
  'prison',
  ['lair/den/hideout', '<lair|den|hideout>', TWO],
  ['stronghold/sanctuary', '<stronghold|sanctuary>', TWO],
  ['shrine/temple/oracle', '<shrine|temple|oracle>'],
  ['archive/library', '<archive|library>'],
  ['unknown/mystery', 'place of unknown purpose'],
]);

const ruination = d12('ruination', 'Dungeon ruination', 60, [
  ['arcane disaster', 'ruined by an arcane disaster'],
  ['damnation/curse', 'ruined by <damnation|a curse>'],
  ['earthquake/fire/flood', 'ruined by <earthquake|fire|flood>', TWO],
  ['plague/famine/drought', 'emptied by <plague|famine|drought>', TWO],
  ['overrun by monsters', '', TWO],
  ['war/invasion', 'ruined by <war|invasion>', TWO],
  ['depleted resources', 'abandoned when its resources ran out'],
  ['better prospects elsewhere', 'abandoned for better prospects elsewhere'],
]);

export const dungeon: Table = {
  id: 'wilds/dungeon',
  title: 'Dungeon',
  dice: '1',
  book: 'wilds',
  page: 60,
  rows: [
    row(1, '{size} {function}; {builder}; {ruination}', {
      says: 'a/an {size} {function}, {builder} and {ruination}',
      rolls: {
        builder: { table: builder.id, title: 'Builder' },
        function: { table: functionTable.id, title: 'Function' },
        size: { table: sizeTable.id, title: 'Size' },
        ruination: { table: ruination.id, title: 'Ruination' },
      },
    }),
  ],
};

export const foundationTables: Table[] = [dungeon, sizeTable, builder, functionTable, ruination];
