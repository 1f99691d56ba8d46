import type { VNode } from 'preact';
import { MenuRow } from '../../../ui/menu-row';
import { sheet } from '../../../ui/navigation';

export default function SendContentRow({ id }: { id: string }): VNode {
  return <MenuRow icon="gi:trade" title="Send to another device" onClick={() => sheet('gift').open(id)} />;
}
