import type { VNode } from 'preact';
import { cardName } from '../../../engine';
import { records } from '../../../store';
import { CardFace, Sheet, type SheetHandle, sheet } from '../../../ui';
import { ARCANA, DECK_CARDS, discards } from '../rules/decks';

export const discardSheet: SheetHandle = sheet('discards');

export function DiscardSheet(): VNode | null {
  const arcana = ARCANA.find((name) => name === discardSheet.value);
  if (!arcana) return null;
  const cards = discards(records, arcana);
  return (
    <Sheet of={discardSheet} title={`${DECK_CARDS[arcana].title} discards`}>
      <p class="tray-note">{cards.length > 0 ? 'The top card is first.' : 'No card has been drawn.'}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long pile scrolls, which a keyboard must reach. */}
      <ol class="tray-discards" tabIndex={0}>
        {cards.map((card) => (
          <li key={card.name}>
            <span class="tray-card">
              <CardFace card={card} />
            </span>
            <small>{cardName(card)}</small>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
