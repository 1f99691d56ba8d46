import type { VNode } from 'preact';
import { records } from '../../../store';
import { InPlay } from '../../../ui';
import { Funnel } from '../records';
import { openTabOf } from './open-tab';

export default function FunnelInPlay(): VNode | null {
  const funnel = records.where(Funnel, 'playing', true).at(-1);
  return funnel ? <InPlay name="Funnel" figure={funnel.scene || openTabOf(funnel)} to="/funnel" /> : null;
}
