import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { cardName } from '../../../engine';
import { act, records } from '../../../store';
import { Button, CardFace, Icon, Pressable } from '../../../ui';
import {
  ARCANA,
  type Arcana,
  cardsLeft,
  DECK_CARDS,
  DECKS_SOURCE,
  discards,
  drawCard,
  foolIsOut,
  shuffleDecks,
} from '../rules/decks';
import { discardSheet } from './discard-sheet';
import { vibrate } from './motion';
import './decks.css';

export function Decks(): VNode {
  const due = foolIsOut(records);
  return (
    <>
      {ARCANA.map((arcana) => (
        <DeckRow key={arcana} arcana={arcana} />
      ))}
      <div class="field-row tray-shuffle">
        {due ? (
          <p class="tray-note partial">The Fool is out: shuffle both decks when the round ends.</p>
        ) : (
          <p class="tray-note">{cite(DECKS_SOURCE)}</p>
        )}
        <Button onClick={() => act(shuffleDecks, 'both')}>Shuffle both</Button>
      </div>
    </>
  );
}

function DeckRow({ arcana }: { arcana: Arcana }): VNode {
  const { title } = DECK_CARDS[arcana];
  const drawn = discards(records, arcana);
  const [top] = drawn;
  const look = (): void => discardSheet.open(arcana);
  return (
    <section class="surface tray-deck" aria-label={title}>
      <Pressable class="tray-card" label={`Discard pile, ${drawn.length}`} disabled={!top} onClick={look}>
        {top ? <CardFace card={top} /> : <Icon name="gi:card-draw" />}
        {top && <small>{drawn.length}</small>}
      </Pressable>
      <p class="row-words">
        <b>{top ? cardName(top) : title}</b>
        <small>
          {top && `${arcana === 'major' ? title : `Value ${top.value}`} · `}
          {cardsLeft(records, arcana)} left
        </small>
      </p>
      <Button onClick={() => act(drawCard, arcana, vibrate)}>Draw</Button>
      <Button look="quiet" onClick={() => act(shuffleDecks, arcana)}>
        Shuffle
      </Button>
    </section>
  );
}
