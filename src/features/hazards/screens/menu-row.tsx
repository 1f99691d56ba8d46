import type { VNode } from 'preact';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { menuSheet } from '../../../ui/screen';

export default function MenuRow({ id }: { id: string }): VNode {
  const open = (): void => {
    menuSheet.close();
    sheet('hazards').open(id);
  };
  return <Row icon="gi:hazard-sign" title="Hazards" detail="Lights, conditions and time" onClick={open} />;
}
