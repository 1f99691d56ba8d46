import type { VNode } from 'preact';
import { capitalised } from '../../../engine';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Chase } from '../records';
import { chaseTitle } from '../rules/finish';
import { runnersOf, whoseTurn } from '../rules/runners';

export default function ChaseCard(): VNode | null {
  const chase = records.where(Chase, 'over', false).at(-1);
  if (!chase) return null;
  const runners = runnersOf(records, chase.id);
  const next = whoseTurn(runners);
  return (
    <Row
      class="feature"
      icon="gi:run"
      title={`${capitalised(chase.contest)} · round ${chase.round}`}
      detail={`${chaseTitle(runners)}${next ? ` · ${next.name}’s turn` : ''}`}
      to="/chase"
    />
  );
}
