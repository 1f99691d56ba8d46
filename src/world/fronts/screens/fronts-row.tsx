import type { VNode } from 'preact';
import { Row } from '../../../ui';

export default function FrontsRow(): VNode {
  return <Row icon="gi:raven" title="Fronts" detail="Dangers, portents and signs" to="/world/fronts" />;
}
