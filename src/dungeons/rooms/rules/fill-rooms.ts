import { BLANK_REALM } from '../../../content/rushlight/realms/blank';
import type { Action, TableRegistry } from '../../../engine';
import { automaticChance, counted, NAME_LIMIT, promptOf, Roller, refuse, shuffled } from '../../../engine';
import { ENTRY_LIMIT, OwnEntry, OwnRealm } from '../records/realms';

/** "Crypt: bones to the roof" is a name and a text. Words too long for a name are all text. */
function roomFrom(words: string, title: string): { name: string; text: string } {
  const [, name = '', text = ''] = /^(.+?)(?:[:.;] | [-–—] |\n|$)(.*)/s.exec(words) ?? [];
  const room = name.length > NAME_LIMIT ? { name: title, text: words } : { name, text: text.trim() };
  return room.text.length > ENTRY_LIMIT
    ? refuse(`A row of ${title} is too long for a room, which holds ${counted(ENTRY_LIMIT, 'character')}.`)
    : room;
}

/** One room a row, in order. A longer table gives 21 of its rows by chance; a shorter leaves the other rooms. */
export const fillRooms: Action<{ realm: string; table: string; tables: TableRegistry }> = (
  draft,
  { realm, table, tables },
  chance,
) => {
  const { name } = draft.get(OwnRealm, realm);
  const { title, rows } = tables.get(table) ?? refuse('That table is no longer here.');
  const { length } = BLANK_REALM.rooms;
  const taken = rows.length > length ? shuffled(chance, rows).slice(0, length) : rows;
  for (const old of draft.where(OwnEntry, 'realm', realm))
    if (old.part === 'rooms' && old.at < taken.length) draft.remove(OwnEntry, old.id);
  const roller = new Roller(tables, automaticChance(chance));
  taken.forEach((row, at) => {
    const words = promptOf(roller.roll(table, row.min));
    draft.add(OwnEntry, { realm, part: 'rooms', at, ...roomFrom(words, title) });
  });
  return { text: `Filled ${counted(taken.length, 'room')} of ${name} from ${title}` };
};
