import type { VNode } from 'preact';
import { capitalised } from '../../../engine';
import { records } from '../../../store';
import { InPlay } from '../../../ui';
import { Chase } from '../records';

export default function ChaseInPlay(): VNode | null {
  const chase = records.where(Chase, 'over', false).at(-1);
  return chase ? (
    <InPlay name={capitalised(chase.contest)} figure={`round ${chase.round}`} to="/chase" />
  ) : null;
}
