import type { VNode } from 'preact';
import { cite } from '../../../../content/books';
import { records } from '../../../../store';
import type { DungeonPlan } from '../../rules/dungeon';
import { roomKeyOf } from '../../rules/key';
import './ink.css';

/** It flows over as many pages as it needs, so that long notes are not cut off. */
export function PrintedKey({ plan }: { plan: DungeonPlan }): VNode {
  return (
    <div class="tarot-printed-key">
      {roomKeyOf(records, plan).map(({ title, text, stock, notes, ways }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{text}</p>
          <p>
            <b>{stock.join('\n')}</b>
          </p>
          <p>
            <i>{notes}</i>
          </p>
          <small>{ways.join('\n')}</small>
        </section>
      ))}
      <small>{cite(plan.realm)}</small>
    </div>
  );
}
