import type { VNode } from 'preact';
import { records } from '../../../store';
import { findResult } from '../../../tools';
import { EncounterButtons } from './encounter-buttons';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const result = findResult(records, id)?.line;
  return result ? <EncounterButtons source={{ result }} /> : null;
}
