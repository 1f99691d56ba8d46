import { evenRows, type Table } from '../../../engine';

const NAMES =
  'Graybark,Nook’s Crossing,Tanner’s Ford,Goldenfield,Barrowbridge,Rum River,Brindenburg,Shambles,Covaner,Enfield,Crystal Falls,Castle Daunting,Nulty’s Harbor,Castonshire,Cornwood,Irongate,Mayhill,Pigton,Crosses,Battlemoore,Torsea,Curland,Snowcalm,Seawall,Varlosh,Terminum,Avonia,Bucksburg,Settledown,Goblinjaw,Hammerford,Pit,The Gray Fast,Ennet Bend,Harrison’s Hold,Fortress Andwynne,Blackstone';

export const STEADING_NAMES: Table = { id: 'dw/steading-name', title: 'Dungeon World steading name', book: 'dw', page: 'The World', dice: '1d37', rows: evenRows(NAMES.split(',')) };

export const tables: readonly Table[] = [STEADING_NAMES];
