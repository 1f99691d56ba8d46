import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row, sheet } from '../../../ui';
import { Foe } from '../../party/records';
import { fightText, standingFoes } from '../rules/foes';

export default function FightCard(): VNode | null {
  const { length } = standingFoes(records.all(Foe));
  if (length === 0) return null;
  return (
    <Row
      class="feature"
      icon="gi:crossed-swords"
      title={`Fight · ${length} standing`}
      detail={fightText(records)}
      onClick={() => sheet('fight').open()}
    />
  );
}
