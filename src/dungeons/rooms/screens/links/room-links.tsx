import type { VNode } from 'preact';
import { act, records } from '../../../../store';
import { Button, go, IconButton, Row } from '../../../../ui';
import { Dungeon, type Room } from '../../records';
import { followLink, removeLink } from '../../rules/link-actions';
import { linksOf, routeTo } from '../../rules/links';
import { LinkSheet, linkSheet } from './link-sheet';

/** A room's ways to other levels. If the party is in the room, a tap moves it. */
export function RoomLinks({ room }: { room: Room }): VNode {
  const withParty = records.find(Dungeon, room.dungeon)?.party === room.id;
  const follow = (link: string): void =>
    act(followLink, { from: room.id, link }, ({ to }) => go(routeTo(to)));
  return (
    <nav class="tarot-links" aria-label="Other levels">
      {linksOf(records, room.id).map(({ id, link, icon, text, to }) => (
        <Row
          key={id}
          icon={icon}
          title={to.title}
          detail={[text, !link && 'always here', withParty && 'take the party'].filter(Boolean).join(' · ')}
          onClick={() => (withParty ? follow(id) : go(routeTo(to)))}
        >
          {withParty && to.room && (
            <IconButton icon="gi:spyglass" caption="Look" label={`Look at ${to.title}`} to={routeTo(to)} />
          )}
          {link && (
            <IconButton
              icon="remove"
              caption="Remove"
              label={`Remove the way to ${to.title}`}
              onClick={() => act(removeLink, id)}
            />
          )}
        </Row>
      ))}
      <Button look="quiet" icon="gi:stairs" onClick={() => linkSheet.open(room.id)}>
        Link to another level
      </Button>
      {linkSheet.value === room.id && <LinkSheet room={room} />}
    </nav>
  );
}
