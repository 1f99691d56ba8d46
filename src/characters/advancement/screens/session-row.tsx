import type { VNode } from 'preact';
import { MenuRow } from '../../../ui/menu-row';
import { sheet } from '../../../ui/navigation';

export default function SessionRow(): VNode {
  return (
    <MenuRow
      icon="gi:moon"
      title="End of Session"
      detail="Bonds, XP and a backup"
      onClick={() => sheet('session').open()}
    />
  );
}
