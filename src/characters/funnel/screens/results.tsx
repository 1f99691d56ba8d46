import type { VNode } from 'preact';
import { textOf } from '../../../engine';
import { act, records } from '../../../store';
import { IconButton, Row, sheet } from '../../../ui';
import { type Funnel, FunnelResult } from '../records';
import { removeResult } from '../rules/results';
import './funnel.css';

export const resultSheet = sheet('funnel-result');

/** The newest result of one list or move, unless it is older than the journal entry `since`. */
export function LastResult({
  funnel,
  from,
  since = '',
}: {
  funnel: Funnel;
  from: string;
  since?: string;
}): VNode {
  const result = records
    .where(FunnelResult, 'funnel', funnel.id)
    .findLast((one) => one.from === from && one.id > since);
  return (
    <div aria-live="polite" class="funnel-result">
      {result && (
        <Row
          icon="gi:rolling-dices"
          title={textOf(result.line)}
          onClick={() => resultSheet.open(result.id)}
        />
      )}
    </div>
  );
}

export function Results({ funnel }: { funnel: Funnel }): VNode | null {
  const results = records.where(FunnelResult, 'funnel', funnel.id).reverse();
  if (results.length === 0) return null;
  return (
    <>
      <h2 class="heading">Rolled so far</h2>
      <div class="rows">
        {results.map(({ id, line }) => (
          <Row key={id} title={textOf(line)} detail={line.title} onClick={() => resultSheet.open(id)}>
            <IconButton
              icon="remove"
              caption="Strike"
              label={`Strike out ${textOf(line)}`}
              onClick={() => act(removeResult, id)}
            />
          </Row>
        ))}
      </div>
    </>
  );
}
