import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Handout } from '../records';
import { HANDOUT_ICON, handoutTitle } from '../rules/handouts';

const NAMED = 3;

/** On a player's home screen, with the newest titles. */
export default function PlayerRow(): VNode {
  const newest = records.all(Handout).slice(-NAMED).reverse();
  return (
    <Row
      class="feature"
      icon={HANDOUT_ICON}
      title="Handouts"
      detail={newest.map(handoutTitle).join(', ')}
      to="/handouts"
    />
  );
}
