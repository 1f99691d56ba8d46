import type { VNode } from 'preact';
import type { Card } from '../engine';
import { classes } from './classes';
import { Icon } from './icon';
import './styles/card-face.css';

/** Fills its parent. A reversed card is dark and its picture upside down, but its numeral still reads. */
export function CardFace({ card, reversed }: { card: Card; reversed?: boolean }): VNode {
  return (
    <span class={classes('card-face', reversed && 'reversed')} aria-hidden="true">
      <Icon name={card.icon} />
      <b>{card.numeral}</b>
    </span>
  );
}
