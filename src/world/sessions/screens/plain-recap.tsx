import type { VNode } from 'preact';
import type { SharedRecap } from '../records';
import './sessions.css';

export type PlainRecapProps = Pick<SharedRecap, 'title' | 'day' | 'lines'>;

export function recapText({ title, day, lines }: PlainRecapProps): string {
  return [title, day, '', ...lines.map((line) => `• ${line}`)].join('\n');
}

/** A recap as it is read out, on a screen or on paper. */
export function PlainRecap({ title, day, lines }: PlainRecapProps): VNode {
  return (
    <article class="sessions-plain">
      <h2>{title}</h2>
      <small>{day}</small>
      {lines.length === 0 && <p>Nothing to tell yet.</p>}
      <ul>
        {lines.map((line, at) => (
          <li key={at} dir="auto">
            {line}
          </li>
        ))}
      </ul>
    </article>
  );
}
