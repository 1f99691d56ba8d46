import type { VNode } from 'preact';
import { registryOf, starterTables } from '../../../engine';
import { act, records } from '../../../store';
import { ResultEditor } from '../../../ui';
import { FunnelResult } from '../records';
import { currentRun } from '../rules/play';
import { reviseResult } from '../rules/results';
import { resultSheet } from './results';

export default function ResultSheet({ id }: { id: string }): VNode | null {
  const run = currentRun(records);
  const result = records.find(FunnelResult, id);
  if (!run || !result) return null;
  return (
    <ResultEditor
      of={resultSheet}
      id={`${id}/line`}
      result={result.line}
      tables={registryOf(starterTables(run.starter))}
      onRevise={(revision) => act(reviseResult, { id, revision })}
    />
  );
}
