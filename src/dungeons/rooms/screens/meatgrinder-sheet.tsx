import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import type { Realm } from '../../../content/undercroft/realms/realm';
import { majorCard } from '../../../engine';
import { act, records } from '../../../store';
import { Button, CardFace, GameText, Row, Sheet, type SheetHandle, Slot, sheet, Toggle } from '../../../ui';

import { RoomFind } from '../records/crawl';
import { changeMap, type MapChange } from '../rules/map-changes';
import type { DrawReason } from '../rules/meatgrinder';
import { drawMeatgrinder, LAST_TORCH, markEntry, meatgrinderOf, restock } from '../rules/meatgrinder';
import { Finds, UncountedCreatures } from './finds';

export const meatgrinderSheet: SheetHandle = sheet('meatgrinder');

const MAP_CHANGES: Record<MapChange, string> = {
  teleport: 'Teleport the party',
  shift: 'Move a passage',
  overlay: 'Overlay a room',
};

interface MeatgrinderProps {
  dungeon: string;
  realm: Realm;
  /** Where a change to the map applies. */
  room: string;
}

function LastDraw({ dungeon, realm, room }: MeatgrinderProps): VNode {
  const last = meatgrinderOf(records, dungeon)?.last;
  if (!last) return <p class="muted">Draw when a watch passes: a new room, a long task, a camp.</p>;
  const event = last.quiet ? undefined : realm.events[last.card - 1];
  const effect = event?.effect === 'element' || last.result ? undefined : event?.effect;
  return (
    <>
      <div class="tarot-drawn" aria-live="polite">
        <div>
          <CardFace card={majorCard(last.card)} />
        </div>
        <div>
          <small>Meatgrinder</small>
          <h3>{event?.name ?? 'A quiet watch'}</h3>
          <p>
            <GameText text={event?.text ?? last.quiet} /> <b>{last.result}</b>
          </p>
        </div>
      </div>
      {effect && (
        <Button look="main" onClick={() => act(changeMap, { room, effect }, meatgrinderSheet.close)}>
          {MAP_CHANGES[effect]}
        </Button>
      )}
      <UncountedCreatures entry={event} />
      <Finds finds={last.finds.flatMap((id) => records.find(RoomFind, id) ?? [])} />
    </>
  );
}

export function MeatgrinderSheet({ dungeon, realm, room }: MeatgrinderProps): VNode {
  const used = meatgrinderOf(records, dungeon)?.used ?? [];
  const torchesAlike =
    new Set(realm.events.slice(0, LAST_TORCH).map(({ name, text }) => name + text)).size === 1;
  const draw = (reason: DrawReason) => (): void =>
    act(drawMeatgrinder, { dungeon, reason }, () =>
      document.querySelector('.tarot-drawn')?.scrollIntoView({ block: 'nearest' }),
    );
  return (
    <Sheet
      of={meatgrinderSheet}
      title="Meatgrinder"
      isTerm
      dock={
        <>
          <Button hint="XVI–XX" onClick={draw('noise')}>
            Noise
          </Button>
          <Button hint="I–V" onClick={draw('care')}>
            Care
          </Button>
          <Button look="main" onClick={draw('watch')}>
            Draw
          </Button>
        </>
      }
    >
      <LastDraw dungeon={dungeon} realm={realm} room={room} />
      <Slot name="dungeon-lights" />
      <div class="rows">
        {realm.events.map(({ name, text }, index) => {
          const { value: card, numeral } = majorCard(index + 1);
          if (card < LAST_TORCH && torchesAlike) return null;
          if (card <= LAST_TORCH)
            return (
              <Row
                key={card}
                icon="gi:torch"
                title={`${torchesAlike ? 'I–' : ''}${numeral} · ${name}`}
                detail={text}
              />
            );
          return (
            <Toggle
              key={card}
              tick
              label={`${numeral} · ${name}`}
              detail={text}
              on={used.includes(card)}
              onChange={(on) => act(markEntry, { dungeon, card, used: on })}
            />
          );
        })}
      </div>
      <Button
        icon="again"
        disabled={used.length === 0}
        hint={`${used.length} marked off`}
        onClick={() => act(restock, dungeon)}
      >
        Restock
      </Button>
      <small>
        Events from {cite(realm)}. Rules from {cite({ book: 'worm', page: 90 })}.
      </small>
    </Sheet>
  );
}
