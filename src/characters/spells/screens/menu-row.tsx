import type { VNode } from 'preact';
import { Row } from '../../../ui';

export default function SpellsMenuRow(): VNode {
  return <Row icon="gi:spell-book" title="Spells" to="/spells" />;
}
