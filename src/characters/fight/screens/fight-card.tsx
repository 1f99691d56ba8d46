import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Foe } from '../../party/records';
import { canAct } from '../../party/rules/creatures';
import { fightText } from '../rules/foes';

export default function FightCard(): VNode | null {
  const { length } = records.all(Foe).filter(canAct);
  if (length === 0) return null;
  return (
    <Row
      class="feature"
      icon="gi:crossed-swords"
      title={`Fight · ${length} standing`}
      detail={fightText(records)}
      to="/fight"
    />
  );
}
