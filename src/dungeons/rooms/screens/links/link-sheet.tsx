import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, records } from '../../../../store';
import { Button, Choice, Row, Sheet, type SheetHandle, sheet } from '../../../../ui';
import { Dungeon, LINK_WAYS, Room } from '../../records';
import { listingOf } from '../../rules/dungeon';
import { addLink, linkNewLevel } from '../../rules/link-actions';
import { LINK_STYLES, type LinkType, OUTSIDE, splitByEdge } from '../../rules/links';
import { realmOf, roomIcon, roomTitle } from '../../rules/rooms';

export const linkSheet: SheetHandle = sheet('link');

const WAY_OPTIONS = LINK_WAYS.map((way) => [way, LINK_STYLES[way].name] as const);
const SLOPES = [
  ['up', 'Up'],
  ['level', 'Level'],
  ['down', 'Down'],
] as const;

function Rooms({ dungeon, onChoose }: { dungeon: Dungeon; onChoose: (room: string) => void }): VNode {
  const realm = realmOf(records, dungeon);
  const { edge, inner } = splitByEdge(records.where(Room, 'dungeon', dungeon.id));
  const groups = Object.entries({ 'On the edge': edge, 'Further in': inner });
  return (
    <>
      {groups
        .filter(([, rooms]) => rooms.length > 0)
        .map(([name, rooms]) => (
          <section key={name} aria-label={name}>
            <h3 class="heading">{name}</h3>
            <div class="rows">
              {rooms.map((room) => (
                <Row
                  key={room.id}
                  icon={roomIcon(room)}
                  title={roomTitle(realm, room)}
                  onClick={() => onChoose(room.id)}
                />
              ))}
            </div>
          </section>
        ))}
    </>
  );
}

export function LinkSheet({ room }: { room: Room }): VNode {
  const [way, setWay] = useState<LinkType['way']>('stairs');
  const [slope, setSlope] = useState<LinkType['slope']>();
  const [chosen, choose] = useState<string>();
  const dungeon = records.find(Dungeon, chosen);
  const others = records
    .all(Dungeon)
    .filter(({ id }) => id !== room.dungeon)
    .reverse();
  const link = { from: room.id, way, slope: slope ?? (way === 'passage' ? 'level' : 'down') };
  // The City lies above, unless the GM has said otherwise.
  const linkTo = (to: string): void =>
    act(addLink, { ...link, to, slope: to === 'city' ? (slope ?? 'up') : link.slope }, linkSheet.close);
  const dock = dungeon ? (
    <Button icon="back" onClick={() => choose(undefined)}>
      Another level
    </Button>
  ) : (
    <Button look="main" icon="gi:card-random" onClick={() => act(linkNewLevel, link, linkSheet.close)}>
      Deal a new level
    </Button>
  );
  return (
    <Sheet of={linkSheet} title={dungeon ? `Link to ${dungeon.name}` : 'Link to another level'} dock={dock}>
      <Choice label="By" options={WAY_OPTIONS} value={way} onChoose={setWay} />
      <Choice label="Going" options={SLOPES} value={link.slope} onChoose={setSlope} />
      {dungeon ? (
        <Rooms dungeon={dungeon} onChoose={linkTo} />
      ) : (
        <div class="rows">
          {Object.entries(OUTSIDE).map(([place, { name, icon }]) => (
            <Row
              key={place}
              icon={icon}
              title={name}
              detail={place === 'city' && !slope && 'Going up'}
              onClick={() => linkTo(place)}
            />
          ))}
          {others.map((other) => (
            <Row
              key={other.id}
              {...listingOf(records, other)}
              to={undefined}
              onClick={() => choose(other.id)}
            />
          ))}
        </div>
      )}
    </Sheet>
  );
}
