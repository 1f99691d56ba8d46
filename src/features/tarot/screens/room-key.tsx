import type { VNode } from 'preact';
import { cite } from '../../../engine/books';
import { majorCard } from '../../../engine/cards';
import { Icon } from '../../../ui/icon';
import { Row } from '../../../ui/row';
import type { Room } from '../records';
import { exitsOf, type Plan } from '../rules/dungeon';
import { exitText } from '../rules/passages';
import { contentsOf, roomIn, roomTitle } from '../rules/rooms';

interface RoomKeyProps {
  plan: Plan;
  room: Room;
  onChoose: (room: Room) => void;
}

/** What is in a room and where it leads; then, for whoever asks, what those passages are like. */
export function RoomKey({ plan, room, onChoose }: RoomKeyProps): VNode {
  const { realm } = plan;
  const place = roomIn(realm, room);
  const exits = exitsOf(plan, room);
  return (
    <div class="tarot-key">
      <p class="tarot-words">
        {place.text}{' '}
        {contentsOf(place).map(({ icon, text }) => (
          <b key={text}>
            <Icon name={icon} />
            {text}{' '}
          </b>
        ))}
      </p>
      <nav class="tarot-exits" aria-label="Exits">
        {exits.map((way) => (
          <Row
            key={way.to.id}
            class={way.shutAt && 'shut'}
            icon={way.pairing.icon}
            title={roomTitle(realm, way.to)}
            detail={exitText(way)}
            onClick={() => onChoose(way.to)}
          />
        ))}
      </nav>
      {exits.length === 0 && <p class="muted">No passage leads from this room.</p>}
      {[...new Set(exits.map(({ pairing }) => pairing))].map(({ name, text }) => (
        <p key={name} class="tarot-passage">
          <b>{name}.</b> {text}
        </p>
      ))}
      <small>
        {majorCard(room.card).name}, {room.reversed ? 'reversed' : 'upright'}. Retold from {cite(realm)}.
      </small>
    </div>
  );
}
