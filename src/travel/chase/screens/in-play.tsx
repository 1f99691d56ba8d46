import type { VNode } from 'preact';
import { capitalised } from '../../../engine';
import { records } from '../../../store';
import { InPlay } from '../../../ui';
import { chaseUnderWay } from '../rules/under-way';

export default function ChaseInPlay(): VNode | null {
  const chase = chaseUnderWay(records);
  return chase ? (
    <InPlay name={capitalised(chase.contest)} figure={`round ${chase.round}`} to="/chase" />
  ) : null;
}
