import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { records } from '../../../store';
import { InPlay } from '../../../ui';
import { Foe } from '../../party/records';
import { canAct } from '../../party/rules/creatures';

export default function FightInPlay(): VNode | null {
  const { length } = records.all(Foe).filter(canAct);
  return length > 0 ? <InPlay name="Fight" figure={`${counted(length, 'foe')} left`} to="/fight" /> : null;
}
