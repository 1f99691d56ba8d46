import type { VNode } from 'preact';
import { majorCard } from '../../../engine/cards';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/icon';
import './card-face.css';

/** Fills its parent. A reversed card is dark and its picture upside down, but its numeral still reads. */
export function CardFace({ card, reversed }: { card: number; reversed: boolean }): VNode {
  const { icon, numeral } = majorCard(card);
  return (
    <span class={classes('tarot-card', reversed && 'reversed')} aria-hidden="true">
      <Icon name={icon} />
      <b>{numeral}</b>
    </span>
  );
}
