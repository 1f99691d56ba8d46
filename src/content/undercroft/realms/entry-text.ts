import { counted, evenRows, type IconName, type Table } from '../../../engine';
import type { Creatures, Loot, Realm, RealmRoom } from './realm';

const LOOT: Record<Loot, { many: string; icon: IconName }> = {
  Treasure: { many: 'Treasures', icon: 'gi:open-treasure-chest' },
  Book: { many: 'Books', icon: 'gi:book-pile' },
  'Small Change': { many: 'Small Change', icon: 'gi:two-coins' },
};

function creaturesText({ name, count }: Creatures): string {
  if (count === 'suit') return `${name} by the minor discard’s suit: Swords 1, Pentacles 2, Cups 3, Wands 4`;
  if (count === 'value') return `${name}: the minor discard’s value`;
  return count ? `${count} ${name}` : name;
}

/** A room’s creatures and loot, as text. */
export function contentsOf({ creatures, loot }: RealmRoom): { icon: IconName; text: string }[] {
  const contents: { icon: IconName; text: string }[] = [];
  if (creatures) contents.push({ icon: 'gi:fangs', text: creaturesText(creatures) });
  if (loot) {
    const { many, icon } = LOOT[loot.kind];
    contents.push({ icon, text: counted(loot.count, loot.kind, many) });
  }
  return contents;
}

function entryText(entry: RealmRoom): string {
  return [`${entry.name}.`, entry.text, ...contentsOf(entry).map(({ text }) => `${text}.`)].join(' ');
}

/** A row names its creatures, so that its result can start a fight. */
function rowsOf(entries: readonly RealmRoom[]): Table['rows'] {
  return evenRows(entries.map(entryText)).map((row, index) => {
    const creatures = entries[index]?.creatures;
    return creatures ? { ...row, effect: { creatures } } : row;
  });
}

/** A realm's rooms and its Meatgrinder, to roll on without a map. */
export function realmTables({ book, rooms, events }: Realm, id: string, name: string): Table[] {
  const table = (key: string, title: string, entries: readonly RealmRoom[]): Table => ({ id: `${book}/${id}/${key}`, title, dice: '1d21', book, page: title, rows: rowsOf(entries) });
  return [table('rooms', `Rooms in ${name}`, rooms), table('meatgrinder', `Meatgrinder in ${name}`, events)];
}
