import type { VNode } from 'preact';
import { promptOf } from '../../../engine';
import { records } from '../../../store';
import { findResult } from '../../../tools';
import RumorButton from './rumor-button';

/** For a table of rumors, which is known by its title. */
export default function ResultPanel({ id }: { id: string }): VNode | null {
  const line = findResult(records, id)?.line;
  return line && /rumou?r|gossip|hearsay/i.test(line.title) ? <RumorButton id={promptOf(line)} /> : null;
}
