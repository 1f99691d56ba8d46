import type { VNode } from 'preact';
import { BANDS, capitalised, type Entry, grouped, joinParts } from '../../../engine';
import { Dice } from '../../../ui';
import type { ShownRoll } from '../rules/tray';

/** The last roll's dice and total. */
export function LastRoll({ last }: { last: Entry | undefined }): VNode {
  if (!last) {
    return (
      <div class="tray-last-roll">
        <p class="muted">Tap dice into the pool, or type a roll.</p>
      </div>
    );
  }
  const { dice, total, band, working, label, notation, verdict } = last.detail as ShownRoll;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many dice scroll, so a keyboard must reach them.
    <section class="tray-last-roll" aria-label="Last roll" tabIndex={0}>
      <Dice roll={last.id} dice={dice} />
      <div class="tray-result">
        <b class={band}>
          {total === undefined ? band && BANDS[band].range : grouped(total).replace('-', '−')}
        </b>
        <p>
          {band ? `${BANDS[band].range} · ${capitalised(BANDS[band].name)}` : (verdict ?? notation)}
          <small>{joinParts(label, working !== String(total) && working)}</small>
        </p>
      </div>
    </section>
  );
}
