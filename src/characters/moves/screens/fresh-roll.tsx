import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { moveText } from '../../../engine';
import { openSheets } from '../../../ui';
import { freshRoll } from './latest-roll';
import './moves.css';

/** On a character's card, the roll that they have just made. */
export default function FreshRoll({ id }: { id: string }): VNode | null {
  const roll = freshRoll(id);
  const line = useRef<HTMLElement>(null);
  const before = useRef(roll);
  // The result takes room from the foot of the screen, where this card may have been.
  useEffect(() => {
    if (roll !== before.current && openSheets.value.length === 0)
      line.current?.closest('article')?.scrollIntoView({ block: 'nearest' });
    before.current = roll;
  }, [roll]);
  if (!roll) return null;
  return (
    <small ref={line} class="moves-fresh">
      <strong class={roll.band}>{moveText(roll)}</strong> · {roll.working}
    </small>
  );
}
