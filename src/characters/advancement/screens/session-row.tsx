import type { VNode } from 'preact';
import { MenuRow, sheet } from '../../../ui';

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
