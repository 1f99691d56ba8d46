const LEGEND_COLUMNS = 4;
/** How many letters fit beside a symbol in one column, and in each further column. */
const LETTERS = { first: 20, further: 25 };

interface LegendCell {
  row: number;
  column: number;
}

/** Where each name of a legend starts. A long one takes several columns, so that it is never squeezed. */
export function layOutLegend(names: readonly string[]): LegendCell[] {
  let next = 0;
  return names.map(({ length }) => {
    const further = Math.max(0, Math.ceil((length - LETTERS.first) / LETTERS.further));
    const span = Math.min(LEGEND_COLUMNS, 1 + further);
    const left = LEGEND_COLUMNS - (next % LEGEND_COLUMNS);
    const start = span > left ? next + left : next;
    next = start + span;
    return { row: Math.floor(start / LEGEND_COLUMNS), column: start % LEGEND_COLUMNS };
  });
}
