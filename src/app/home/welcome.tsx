import type { VNode } from 'preact';
import { EmptyState, Row, role } from '../../ui';
import { SampleRow } from './sample-row';

/** The GM's home screen, while nothing is in play. */
export function Welcome(): VNode {
  return (
    <div class="stack">
      <EmptyState icon="gi:candle-light" title="Welcome to Rushlight">
        A GM’s screen for Dungeon World and its funnels, with no network needed.
      </EmptyState>
      <div class="rows">
        <Row icon="gi:funnel" title="Run a funnel" detail="Roll villagers, see who survives" to="/funnel" />
        <Row
          icon="gi:three-friends"
          title="I am a player"
          detail="Join a GM’s game on this device"
          onClick={() => (role.value = 'player')}
        />
        <SampleRow />
        <Row icon="gi:help" title="How an evening goes" to="/help" />
      </div>
    </div>
  );
}
