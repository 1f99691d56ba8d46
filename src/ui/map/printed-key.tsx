import type { VNode } from 'preact';
import { plainNote } from '../../engine';
import './key.css';

interface PrintedKeyProps {
  entries: readonly { title: string; text: string; stock: string[]; notes?: string; ways: string[] }[];
  source: string;
}

/** It flows over as many pages as it needs, so that long notes are not cut off. */
export function PrintedKey({ entries, source }: PrintedKeyProps): VNode {
  return (
    <div class="map-printed-key">
      {entries.map(({ title, text, stock, notes, ways }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{text}</p>
          <p>
            <b>{stock.join('\n')}</b>
          </p>
          <p>
            <i>{plainNote(notes ?? '')}</i>
          </p>
          <small>{ways.join('\n')}</small>
        </section>
      ))}
      <small>{source}</small>
    </div>
  );
}
