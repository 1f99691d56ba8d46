import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { contentsOf } from '../../../content/undercroft/realms/entry-text';
import { edit, majorCard, NOTE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Icon, Row, TextField, Toggle } from '../../../ui';
import { Passage, Room } from '../records';
import { enterRoom } from '../rules/crawl';
import { type DungeonPlan, exitsOf } from '../rules/dungeon';
import { exitText, passageText } from '../rules/passages';
import { roomIn, roomTitle } from '../rules/rooms';
import { cardsOf, findsIn } from '../rules/stock';
import { Finds } from './finds';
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
  const exits = exitsOf(plan, room);
  const finds = findsIn(records, room);
  const title = roomTitle(realm, room);
  return (
    <>
      <Finds finds={finds} />
      <RoomLinks room={room} />
      <TextField
        id={`${room.id}/notes`}
        label="Notes"
        hideLabel
        placeholder="Notes"
        lines={2}
        limit={NOTE_LIMIT}
        value={room.notes ?? ''}
        onCommit={(notes) => act(edit(Room, room.id, { notes }, `Noted on ${title}`))}
      />
      <div class="rows">
        {exits.map((way) => (
          <Toggle
            key={way.passage.id}
            label={`Open to ${roomTitle(realm, way.to)}`}
            detail={passageText(way)}
            on={!!way.passage.opened}
            onChange={(opened) =>
              act(
                edit(
                  Passage,
                  way.passage.id,
                  { opened },
                  `${opened ? 'Opened' : 'Shut'} the way to ${roomTitle(realm, way.to)}`,
                ),
              )
            }
          />
        ))}
        <Toggle
          label="Seen by the party"
          on={!!room.seen}
          disabled={here}
          onChange={(seen) =>
            act(edit(Room, room.id, { seen }, `Marked ${title} ${seen ? 'seen' : 'unseen'}`))
          }
        />
      </div>
      {room.overlay && (
        <Button
          onClick={() => act(edit(Room, room.id, { overlay: undefined }, `Lifted the overlay from ${title}`))}
        >
          Lift the overlay
        </Button>
      )}
      <small>
        {majorCard(room.card).name}, {room.reversed ? 'reversed' : 'upright'}. From {cite(realm)}.
      </small>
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
          {roomIn(realm, { card }).text}{' '}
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
            detail={way.passage.opened ? `${way.pairing.name}, open` : exitText(way)}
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
