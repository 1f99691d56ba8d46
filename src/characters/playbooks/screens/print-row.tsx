import type { VNode } from 'preact';
import { Row } from '../../../ui';

export default function PrintRow(): VNode {
  return (
    <Row
      icon="gi:scroll-unfurled"
      title="Print"
      detail="Villagers four to a page, or blank sheets"
      to="/print"
    />
  );
}
