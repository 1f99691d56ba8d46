import { joinParts, type SearchItem, type SearchSource } from '../../../engine';
import { Dungeon, Room } from '../records';
import { realmList } from './realms';
import { realmOf, roomIn, UNNAMED_ROOM } from './rooms';

export const searchItems: SearchSource = (records) => [
  ...records.all(Dungeon).flatMap((dungeon): SearchItem[] => {
    const realm = realmOf(records, dungeon);
    const to = `/tarot/${dungeon.id}`;
    return [
      {
        title: dungeon.name,
        category: dungeon.own ? 'Dungeon' : 'Tarot dungeon',
        text: dungeon.own ? '' : realm.name,
        icon: 'gi:dungeon-gate',
        linkable: true,
        to,
      },
      ...records.where(Room, 'dungeon', dungeon.id).map((room): SearchItem => {
        const { name, text } = roomIn(realm, room);
        return {
          title: room.number && name === UNNAMED_ROOM ? `${name} ${room.number}` : name,
          category: `Room in ${dungeon.name}`,
          text: joinParts(room.notes, text),
          icon: 'gi:wooden-door',
          rank: 2,
          linkable: true,
          preview: room.number
            ? { text: undefined, note: [text, room.notes].filter(Boolean).join('\n\n') }
            : { text, note: room.notes },
          to: `${to}?room=${room.id}`,
        };
      }),
    ];
  }),
  ...realmList(records).map(
    ({ id, name, about }): SearchItem => ({
      title: name,
      category: 'Realm',
      text: about,
      icon: 'gi:dungeon-gate',
      rank: 1,
      to: `/realms/${id}`,
    }),
  ),
];
