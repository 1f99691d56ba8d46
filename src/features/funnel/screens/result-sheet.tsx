import type { VNode } from 'preact';
import { shelfOf } from '../../../engine/tables/table';
import { act, records } from '../../../store/client';
import { LineEditor } from '../../../ui/line-editor';
import { FunnelResult } from '../records';
import { currentRun } from '../rules/play';
import { reviseResult } from '../rules/results';
import { tablesOf } from '../tables/shapes';
import { resultSheet } from './results';

export default function ResultSheet({ id }: { id: string }): VNode | null {
  const run = currentRun(records);
  const result = records.find(FunnelResult, id);
  if (!run || !result) return null;
  return (
    <LineEditor
      of={resultSheet}
      id={`${id}/line`}
      line={result.line}
      shelf={shelfOf(tablesOf(run.starter))}
      onRevise={(revision) => act(reviseResult, { id, revision })}
    />
  );
}
