import { contentsOf } from '../../../dungeons/tarot/rules/rooms';
import { evenRows, type Table } from '../../../engine/tables/table';
import { ABBEY } from './abbey';
import { LOOT_TABLES } from './loot';
import { NAME_TABLES } from './names';
import type { Realm, RealmRoom } from './realm';
import { WEIRD } from './weird';

function entryText(entry: RealmRoom): string {
  return [`${entry.name}.`, entry.text, ...contentsOf(entry).map(({ text }) => `${text}.`)].join(' ');
}

/** A realm's rooms and its Meatgrinder, to roll on without a map. */
function tablesOf({ book, rooms, events }: Realm, id: string, name: string): Table[] {
  const table = (key: string, title: string, entries: readonly RealmRoom[]): Table => ({ id: `${book}/${id}/${key}`, title, dice: '1d21', book, page: title, rows: evenRows(entries.map(entryText)) });
  return [table('rooms', `Rooms in ${name}`, rooms), table('meatgrinder', `Meatgrinder in ${name}`, events)];
}

export const tables: Table[] = [...tablesOf(WEIRD, 'weird', 'the Weird'), ...tablesOf(ABBEY, 'abbey', 'the Hive Abbey'), ...NAME_TABLES, ...Object.values(LOOT_TABLES)];
