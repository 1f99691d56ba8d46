import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rowOf } from '../../../engine';
import { act, records } from '../../../store';
import { EmptyState, RollButtons, type SheetHandle, Slot } from '../../../ui';
import { tablesIn } from '../../tables/rules/registry';
import type { SavedResult } from '../records';
import { rollTable } from '../rules/results';
import { ResultView } from './result-view';
import { WholeTable } from './whole-table';
import './fates.css';

interface TablePartsOptions {
  id: string;
  result?: SavedResult;
  editor: SheetHandle;
  onFollow: (table: string) => void;
  onRolled?: () => void;
}

/** What a table's screen and its sheet both show. A kept result shows even if its table was removed. */
export function useTableParts({ id, result, editor, onFollow, onRolled }: TablePartsOptions): {
  title: string;
  body: VNode;
  dock?: VNode;
} {
  const tables = tablesIn(records);
  const table = tables.get(id);
  const panes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panes.current?.parentElement?.scrollTo(0, 0);
  }, [id, result?.id]);
  const roll = (total?: number): void => act(rollTable, { tables, table: id, total }, onRolled);
  const whole = table && (
    <WholeTable
      table={table}
      tables={tables}
      current={result && rowOf(table, result.line)}
      onPick={roll}
      onFollow={onFollow}
    />
  );
  return {
    title: table?.title ?? result?.line.title ?? 'Fates',
    body:
      table || result ? (
        <div ref={panes} class={result && 'panes'}>
          {result && (
            <div class="stack">
              <ResultView result={result} tables={tables} editor={editor} />
              <div class="cluster fates-next">
                <Slot name="result" id={result.id} />
              </div>
            </div>
          )}
          {whole}
        </div>
      ) : (
        <EmptyState icon="gi:crystal-ball" title="No such table">
          The Fates know no table at this address.
        </EmptyState>
      ),
    dock: table && <RollButtons onRoll={roll}>{result ? 'Roll again' : 'Roll'}</RollButtons>,
  };
}
