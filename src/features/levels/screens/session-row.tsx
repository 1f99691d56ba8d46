import type { VNode } from 'preact';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { menuSheet } from '../../../ui/screen';

export default function SessionRow(): VNode {
  const open = (): void => {
    menuSheet.close();
    sheet('session').open();
  };
  return <Row icon="gi:moon" title="End of Session" detail="Bonds, XP and a backup" onClick={open} />;
}
