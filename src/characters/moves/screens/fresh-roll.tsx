import type { VNode } from 'preact';
import { moveText } from '../../../engine';
import { freshRoll } from './latest-roll';
import './moves.css';

/** On a character's card, the roll that they have just made. */
export default function FreshRoll({ id }: { id: string }): VNode | null {
  const roll = freshRoll(id);
  if (!roll) return null;
  return (
    <small class="moves-fresh">
      <strong class={roll.band}>{moveText(roll)}</strong> · {roll.working}
    </small>
  );
}
