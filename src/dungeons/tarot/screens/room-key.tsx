import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { contentsOf } from '../../../content/undercroft/realms/entry-text';
import { edit, type Fields, joinParts, majorCard, NOTE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, GameText, Icon, Row, TextField, Toggle } from '../../../ui';
import { Passage, Room } from '../records';
import { enterRoom } from '../rules/crawl';
import { type DungeonPlan, exitsOf, type MappedConnection } from '../rules/dungeon';
import { exitText, passageText } from '../rules/passages';
import { roomIn, roomTitle } from '../rules/rooms';
import { cardsOf, findsIn } from '../rules/stock';
import { Finds, UncountedCreatures } from './finds';
import { HiddenToggle } from './hidden-toggle';
import { RoomLinks } from './links/room-links';

interface RoomKeyProps {
  plan: DungeonPlan;
  room: Room;
  /** Whether the party is here, so that an exit leads them on instead of only looking. */
  here: boolean;
  onChoose: (room: Room) => void;
}

/** The room's finds, links, notes and doors. */
function RoomDetails({ plan, room, here }: Omit<RoomKeyProps, 'onChoose'>): VNode {
  const { realm } = plan;
  const title = roomTitle(realm, room);
  const change = (patch: Partial<Fields<Room>>, text: string): void => act(edit(Room, room.id, patch, text));
  const setOpened = ({ passage, to }: MappedConnection, opened: boolean): void => {
    const text = `${opened ? 'Opened' : 'Shut'} the way to ${roomTitle(realm, to)}`;
    act(edit(Passage, passage.id, { opened }, text));
  };
  return (
    <>
      {cardsOf(room).map((card) => (
        <UncountedCreatures key={card} entry={roomIn(realm, { card })} />
      ))}
      <Finds finds={findsIn(records, room)} />
      <RoomLinks room={room} />
      <TextField
        id={`${room.id}/notes`}
        label="Notes"
        hideLabel
        placeholder="Notes"
        lines={2}
        limit={NOTE_LIMIT}
        value={room.notes ?? ''}
        onCommit={(notes) => change({ notes }, `Noted on ${title}`)}
      />
      <div class="rows">
        {exitsOf(plan, room).map((way) => (
          <Toggle
            key={way.passage.id}
            label={`Open to ${roomTitle(realm, way.to)}`}
            detail={passageText(way)}
            on={!!way.passage.opened}
            onChange={(opened) => setOpened(way, opened)}
          />
        ))}
        {exitsOf(plan, room).map((way) => (
          <HiddenToggle
            key={`${way.passage.id}/hidden`}
            way={way}
            label={`Hide the way to ${roomTitle(realm, way.to)}`}
          />
        ))}
        <Toggle
          label="Seen by the party"
          on={!!room.seen}
          disabled={here}
          onChange={(seen) => change({ seen }, `Marked ${title} ${seen ? 'seen' : 'unseen'}`)}
        />
      </div>
      {room.overlay && (
        <Button onClick={() => change({ overlay: undefined }, `Lifted the overlay from ${title}`)}>
          Lift the overlay
        </Button>
      )}
      {room.card && (
        <small>
          {!room.number && `${majorCard(room.card).name}, ${room.reversed ? 'reversed' : 'upright'}. `}From{' '}
          {cite(realm)}.
        </small>
      )}
    </>
  );
}

/** What is in a room and where it leads. */
export function RoomKey({ plan, room, here, onChoose }: RoomKeyProps): VNode {
  const { realm } = plan;
  const exits = exitsOf(plan, room);
  const finds = findsIn(records, room);
  return (
    <div class="tarot-key">
      {cardsOf(room).map((card, layer) => (
        <p key={card} class="tarot-words">
          {layer > 0 && <b>Overlaid by {roomTitle(realm, { card })}. </b>}
          <GameText text={roomIn(realm, { card }).text} />{' '}
          {!finds.some((find) => find.card === card) &&
            contentsOf(roomIn(realm, { card })).map(({ icon, text }) => (
              <b key={text}>
                <Icon name={icon} />
                {text}{' '}
              </b>
            ))}
        </p>
      ))}
      <nav class="tarot-exits" aria-label="Exits">
        {exits.map((way) => (
          <Row
            key={way.to.id}
            class={way.blockedAt && !way.passage.opened ? 'shut' : undefined}
            icon={way.pairing.icon}
            title={`${here ? 'Go to ' : ''}${roomTitle(realm, way.to)}`}
            detail={joinParts(
              way.passage.hidden && 'Hidden',
              way.passage.opened ? `${way.pairing.name}, open` : exitText(way),
            )}
            onClick={() =>
              here ? act(enterRoom, { room: way.to.id, by: way.passage.id }) : onChoose(way.to)
            }
          />
        ))}
      </nav>
      {exits.length === 0 && <p class="muted">No passage leads from this room.</p>}
      <RoomDetails plan={plan} room={room} here={here} />
    </div>
  );
}
