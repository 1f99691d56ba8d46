import { encounterLinks } from '../../../characters';
import { linkTo, type VaultPage, type VaultSource } from '../../../engine';
import { Dungeon, type Room } from '../records';
import { exitsOf, planOf } from './dungeon';
import { sortedRooms, stockOf, textWithOverlay, wayText } from './key';
import { linksOf, routeTo } from './links';
import { numeralOf } from './passages';
import { roomIn, roomTitle } from './rooms';

const keyOfRoom = (room: Room): string => routeTo({ level: room.dungeon, room });

export const vaultPages: VaultSource = (records) =>
  records.all(Dungeon).flatMap((dungeon): VaultPage[] => {
    const plan = planOf(records, dungeon);
    const { realm } = plan;
    const key = routeTo({ level: dungeon.id });
    const rooms = sortedRooms(plan);
    const roomLink = (room: Room): string =>
      `${numeralOf(room)} · ${linkTo({ key: keyOfRoom(room), name: roomIn(realm, room).name })}`;
    const roomPage = (room: Room): VaultPage => ({
      key: keyOfRoom(room),
      folder: 'Rooms',
      title: `${roomTitle(realm, room)} (${dungeon.name})`,
      properties: { seen: !!room.seen },
      sections: [
        { facts: [['Dungeon', linkTo({ key, name: dungeon.name })]], note: textWithOverlay(realm, room) },
        { heading: 'Notes', note: room.notes },
        {
          heading: 'Contents',
          list: [...stockOf(records, realm, room), ...encounterLinks(records, room.id)],
        },
        {
          heading: 'Exits',
          list: [
            ...exitsOf(plan, room).map((way) => `${roomLink(way.to)}: ${wayText(way)}`),
            ...linksOf(records, room.id).map(
              ({ text, to }) => `${linkTo({ key: routeTo(to), name: to.title })}: ${text}`,
            ),
          ],
        },
      ],
    });
    return [
      {
        key,
        folder: 'Dungeons',
        title: dungeon.name,
        sections: [
          { picture: dungeon.picture, facts: [['Realm', realm.name]] },
          { heading: 'Rooms', list: rooms.map(roomLink) },
        ],
      },
      ...rooms.map(roomPage),
    ];
  });
