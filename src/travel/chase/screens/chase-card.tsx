import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { chaseTitle } from '../rules/finish';
import { runnersOf, whoseTurn } from '../rules/runners';
import { chaseHeading, chaseUnderWay } from '../rules/under-way';

export default function ChaseCard(): VNode | null {
  const chase = chaseUnderWay(records);
  if (!chase) return null;
  const runners = runnersOf(records, chase.id);
  const next = whoseTurn(runners);
  return (
    <Row
      class="feature"
      icon="gi:run"
      title={chaseHeading(chase)}
      detail={`${chaseTitle(runners)}${next ? ` · ${next.name}’s turn` : ''}`}
      to="/chase"
    />
  );
}
