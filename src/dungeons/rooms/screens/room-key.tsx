import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encountersIn } from '../../../characters';
import { cite } from '../../../content/books';
import { edit, type Fields, joinParts, majorCard } from '../../../engine';
import { act, records } from '../../../store';
import { Button, GameText, Mentions, NoteText, Row, Slot, Toggle } from '../../../ui';
import { Passage, Room } from '../records';
import { enterRoom } from '../rules/crawl';
import { type DungeonPlan, exitsOf, type MappedConnection } from '../rules/dungeon';
import { routeTo } from '../rules/links';
import { exitText, passageText } from '../rules/passages';
import { roomIn, roomTitle } from '../rules/rooms';
import { cardsOf, findsIn } from '../rules/stock';
import { Finds, RoomContents, UncountedCreatures } from './finds';
import { HiddenToggle } from './hidden-toggle';
import { RoomLinks } from './links/room-links';
import { RoomNotes } from './room-notes';

interface RoomKeyProps {
  plan: DungeonPlan;
  room: Room;
  /** Whether the party is here, so that an exit leads them on instead of only looking. */
  here: boolean;
  onChoose: (room: Room) => void;
}

/** The room's finds, links, notes and doors. */
function RoomDetails({
  plan,
  room,
  here,
  children,
}: Omit<RoomKeyProps, 'onChoose'> & { children: ComponentChildren }): VNode {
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
      {children}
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
      {room.number && (
        <Button icon="edit" to={`/tarot/${room.dungeon}/edit?room=${room.id}`}>
          Edit this room
        </Button>
      )}
      <Slot name="about" id={`/tarot/${room.dungeon}`} />
      <Mentions folded of={routeTo({ level: room.dungeon, room })} />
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
  // What was prepared comes first, and empty boxes after the exits. The notes never move while they are typed.
  const [notesFirst] = useState(Boolean(room.notes));
  const hasEncounters = encountersIn(records, room.id).length > 0;
  const notes = <RoomNotes realm={realm} room={room} />;
  const encounters = <Slot name="encounters" id={room.id} />;
  return (
    <div class="tarot-key">
      {room.text && <NoteText text={room.text} />}
      {cardsOf(room).map((card) => (
        <p key={card} class="tarot-words">
          {card === room.overlay && <b>Overlaid by {roomTitle(realm, { card })}. </b>}
          {(card === room.overlay || room.text === undefined) && (
            <GameText text={roomIn(realm, { card }).text} />
          )}{' '}
          {!finds.some((find) => find.card === card) && <RoomContents entry={roomIn(realm, { card })} />}
        </p>
      ))}
      {notesFirst && notes}
      {hasEncounters && encounters}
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
      <RoomDetails plan={plan} room={room} here={here}>
        {!notesFirst && notes}
        {!hasEncounters && encounters}
      </RoomDetails>
    </div>
  );
}
