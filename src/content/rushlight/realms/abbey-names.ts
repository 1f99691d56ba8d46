import { evenRows, row, type Table } from '../../../engine';

const HOUSE = { book: 'house', page: 'The Hive Abbey' } as const;

const MOOD: Table = { ...HOUSE, id: 'house/abbey/name/mood', title: 'Abbey’s mood', dice: '1d12', rows: evenRows(['Humming', 'Honeyed', 'Waxen', 'Amber', 'Swarming', 'Queenless', 'Dripping', 'Drowsy', 'Stung', 'Golden', 'Smoking', 'Sixfold']) };

const PLACE: Table = { ...HOUSE, id: 'house/abbey/name/place', title: 'Abbey’s place', dice: '1d12', rows: evenRows(['Priory', 'Minster', 'Chantry', 'Skep', 'Combs', 'Nave', 'Cells', 'Apiary', 'Crypt', 'Convent', 'Almonry', 'Hermitage']) };

export const ABBEY_NAME: Table = { ...HOUSE, id: 'house/abbey/name', title: 'Dungeon name in the Hive Abbey', dice: '1d6', rows: [row([1, 4], 'The {mood} {place}', { rolls: { mood: { table: MOOD.id }, place: { table: PLACE.id } } }), row([5, 6], 'Our Lady of the {place}', { rolls: { place: { table: PLACE.id } } })] };

export const ABBEY_NAME_TABLES: readonly Table[] = [ABBEY_NAME, MOOD, PLACE];
