import type { VNode } from 'preact';
import { MenuRow, sheet } from '../../../ui';

export default function SendContentRow({ id }: { id: string }): VNode {
  return <MenuRow icon="gi:trade" title="Send to another device" onClick={() => sheet('gift').open(id)} />;
}
