import type { VNode } from 'preact';
import { Row } from '../../../ui';

export default function FightRow(): VNode {
  return <Row icon="gi:crossed-swords" title="Fight" detail="Foes, their HP and their damage" to="/fight" />;
}
