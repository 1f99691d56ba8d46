import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { bandOf, barsOf, counted, parseNotation } from '../../../engine';
import { abilitiesIn } from '../rules/abilities';
import { type CalculatedOdds, calculateOdds, figuresOf } from '../rules/figures';
import type { ShownRoll } from '../rules/tray';
import './odds-chart.css';

const BAR_LIMIT = 40;

function Chart({ calculated, total }: { calculated: CalculatedOdds; total?: number }): VNode {
  const { outcomes, cutOff } = calculated.odds;
  const bars = barsOf(outcomes, BAR_LIMIT, total);
  const peak = Math.max(...bars.map(({ chance }) => chance));
  const figures = figuresOf(calculated, total);
  const note = cutOff && `Cut off at ${counted(cutOff.explosions, 'explosion')}`;
  const spoken = [...figures, note, total !== undefined && `Rolled ${total}`].filter(Boolean).join('. ');
  return (
    <div class="odds" role="img" aria-label={`Odds. ${spoken}.`}>
      <div class="odds-bars">
        {bars.map(({ from, to, chance }) => (
          <i
            key={from}
            class={calculated.move ? bandOf(from) : undefined}
            data-rolled={(total !== undefined && total >= from && total <= to) || undefined}
            style={{ height: chance > 0 ? `max(1px, ${((chance / peak) * 100).toFixed(1)}%)` : 0 }}
          />
        ))}
      </div>
      {note && <small class="odds-note">{note}</small>}
      <div class="odds-figures">
        {figures.map((figure) => (
          <span key={figure}>{figure}</span>
        ))}
      </div>
    </div>
  );
}

/** How likely each total is. The `last` roll is marked, if it was of this notation. */
export function OddsChart({ notation, last }: { notation: string; last?: ShownRoll }): VNode {
  const total = useMemo(() => totalFor(notation, last), [notation, last]);
  const calculated = useMemo(
    () =>
      abilitiesIn(notation).length > 0
        ? 'Roll asks whose it is, and shows their odds.'
        : calculateOdds(notation),
    [notation],
  );
  return useMemo(
    () =>
      typeof calculated === 'string' ? (
        <p class="odds odds-none">{calculated}</p>
      ) : (
        <Chart calculated={calculated} total={total} />
      ),
    [calculated, total],
  );
}

/** The roll's total, if it was of these dice. A roll keeps its notation without the label. */
function totalFor(notation: string, roll: ShownRoll | undefined): number | undefined {
  try {
    return parseNotation(notation).text === roll?.notation ? roll.total : undefined;
  } catch {
    return undefined;
  }
}
