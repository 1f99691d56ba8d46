import { evenRows, row, type Table } from '../../../engine';
import { ABBEY_NAME_TABLES } from './abbey-names';

const HOUSE = { book: 'house', page: 'Dungeon names' } as const;

const MOOD: Table = {
  ...HOUSE,
  id: 'house/dungeon-name/mood',
  title: 'Dungeon’s mood',
  dice: '1d20',
  rows: evenRows(['Drowned', 'Sleepless', 'Unravelled', 'Gilded', 'Whispering', 'Inverted', 'Moonstruck', 'Ashen', 'Fevered', 'Hollow', 'Forsaken', 'Dreaming', 'Shivering', 'Mirrored', 'Starless', 'Crooked', 'Weeping', 'Molten', 'Nameless', 'Waning']),
};

const PLACE: Table = {
  ...HOUSE,
  id: 'house/dungeon-name/place',
  title: 'Dungeon’s place',
  dice: '1d20',
  rows: evenRows(['Orrery', 'Athanor', 'Cloister', 'Vaults', 'Archive', 'Crucible', 'Sanctum', 'Warren', 'Cistern', 'Galleries', 'College', 'Cellars', 'Maze', 'Alembic', 'Halls', 'Foundry', 'Spiral', 'Reliquary', 'Stair', 'Annex']),
};

const HAUNT: Table = {
  ...HOUSE,
  id: 'house/dungeon-name/haunt',
  title: 'Dungeon’s haunting',
  dice: '1d12',
  rows: evenRows(['Lost Hours', 'Nine Moons', 'Moths', 'Bad Dreams', 'Cold Fire', 'Echoes', 'Quicksilver', 'Old Smoke', 'Glass Eyes', 'Salt', 'Sighs', 'False Dawn']),
};

export const DUNGEON_NAME: Table = {
  ...HOUSE,
  id: 'house/dungeon-name',
  title: 'Dungeon name',
  dice: '1d6',
  rows: [row([1, 4], 'The {mood} {place}', { rolls: { mood: { table: MOOD.id }, place: { table: PLACE.id } } }), row([5, 6], '{place} of {haunt}', { rolls: { place: { table: PLACE.id }, haunt: { table: HAUNT.id } } })],
};

export const NAME_TABLES: readonly Table[] = [DUNGEON_NAME, MOOD, PLACE, HAUNT, ...ABBEY_NAME_TABLES];
