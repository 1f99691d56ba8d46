import { evenRows, type Table } from '../../engine/tables/table';
import { contentsOf } from './rules/rooms';
import { NAME_TABLES } from './tables/names';
import { WEIRD } from './tables/weird';

const WEIRD_ROOMS: Table = {
  id: 'undercroft/weird/rooms',
  title: 'Rooms in the Weird',
  dice: '1d21',
  book: 'undercroft',
  page: 'Rooms in the Weird',
  rows: evenRows(WEIRD.rooms.map((room) => [room.name, room.text.slice(0, -1), ...contentsOf(room).map(({ text }) => text)].map((part) => `${part}.`).join(' '))),
};

export const tables: Table[] = [WEIRD_ROOMS, ...NAME_TABLES];
