import type { VNode } from 'preact';
import { MenuRow, sheet } from '../../../ui';

export default function HazardsRow({ id }: { id: string }): VNode {
  return (
    <MenuRow
      icon="gi:hazard-sign"
      title="Hazards"
      detail="Lights, conditions and time"
      onClick={() => sheet('hazards').open(id)}
    />
  );
}
