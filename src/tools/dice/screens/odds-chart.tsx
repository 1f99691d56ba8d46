import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  atLeastText,
  averageText,
  BANDS,
  bandOf,
  barsOf,
  counted,
  messageOf,
  NotationError,
  type Odds,
  oddsOf,
  parseNotation,
  percentThat,
  rangeText,
} from '../../../engine';
import { isMove, type ShownRoll } from '../rules/tray';
import './odds-chart.css';

const BAR_LIMIT = 40;

interface CalculatedOdds {
  odds: Odds;
  move: boolean;
}

/** The odds, or why there are none. Half-typed notation gives no message, as the input shows its error. */
function calculateOdds(notation: string): CalculatedOdds | string {
  try {
    const { term } = parseNotation(notation);
    return { odds: oddsOf(term), move: isMove(term) };
  } catch (error) {
    return error instanceof NotationError ? '' : messageOf(error);
  }
}

function figuresOf({ odds, move }: CalculatedOdds, total?: number): string[] {
  if (move) {
    return (['miss', 'partial', 'hit'] as const).map(
      (band) => `${BANDS[band].range}: ${percentThat(odds, (value) => bandOf(value) === band)}`,
    );
  }
  return [rangeText(odds), averageText(odds), ...(total === undefined ? [] : [atLeastText(odds, total)])];
}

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
  const calculated = useMemo(() => calculateOdds(notation), [notation]);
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
