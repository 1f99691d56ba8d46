import { evenRows, row, type Table } from '../../../engine';
import { steadingTables } from '../../perilous-wilds/fates/steading';
import type { SteadingEffect } from '../../perilous-wilds/fates/steading-tags';

const NAMES =
  'Alderfyfe,Aminster,Ampleforth,Applepond,Arith,Aston,Bailey,Ballanmallard,Balmor,Bamburg,Bannock,Bardford,Barkham,Bawold,Beggar’s Hole,Bewold,Black Hollow,Broken Shield,Broughton,Butterkeep,Byhill,Cafeld,Calchester,Calcot,Cardend,Castleham,Chawold,Chestone,Clearham,Colkirk,Cufield,Daham,Dayhurst,Deeplake,Deerwick,Dumbarton,Easton,Elwold,Everwinter,Fairmill,Farncombe,Fernsworth,Garrigill,Glaston,Goosehow,Griffinmere,Harthwaite,Hayhurst,Hifeld,High Bluff,Highfort,Highview,Hollowton,Hornden,Iceham,Illsbury,Ingbrook,Keld,Lastow,Lethorp,Lannybladder,Lochmarble,Marlton,Mansfield,Marblewick,Middlebough,Newsham,Oldham,Peagate,Peawick,Pirn,Puttlewedge,Redgate,Ruthor,Ruttle,Shadowbrook,Silveroak,Snowdell,Spraek,Springpool,Stronghill,Swadlincote,Swinepool,Swinford,Teedale,Thetford,Three Streams,Treebrook,Tunstead,Verdenfell,Wafeld,Wamoor,Warrington,Whitewitch,Whitmere,Wildwood,Wintertop,Wolfden,Worsted,Wyvernmere';

/** The same six options as any village's, on an even d6. */
function d6Table(part: string, title: string): Table<SteadingEffect> {
  const { rows } = steadingTables.find(({ id }) => id === `wilds/steading/village/${part}`) as Table<SteadingEffect>;
  return { id: `funnel/village-${part}`, title, book: 'funnel', page: 17, dice: '1d6', rows: rows.map(({ text, says, effect }, index) => row(index + 1, text, { says, effect })) };
}

export const VILLAGE_NAME: Table = { id: 'funnel/village-name', title: 'Village name', book: 'funnel', page: 19, dice: '1d100', rows: evenRows(NAMES.split(',')) };
export const VILLAGE_PARTS = { feature: d6Table('feature', 'Home village tag'), problem: d6Table('problem', 'Home village problem') };

export const tables: readonly Table[] = [VILLAGE_NAME, VILLAGE_PARTS.feature, VILLAGE_PARTS.problem];
