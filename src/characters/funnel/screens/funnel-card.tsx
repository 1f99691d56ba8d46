import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { currentRun } from '../rules/play';

export default function FunnelCard(): VNode | null {
  const starter = currentRun(records)?.starter;
  if (!starter) return null;
  return (
    <Row
      class="feature"
      icon={starter.icon ?? 'gi:funnel'}
      title={starter.title}
      detail="The funnel in play"
      to="/funnel"
    />
  );
}
