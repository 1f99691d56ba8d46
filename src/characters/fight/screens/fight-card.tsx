import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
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
