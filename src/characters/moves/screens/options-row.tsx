import type { VNode } from 'preact';
import { MenuRow } from '../../../ui/menu-row';
import { sheet } from '../../../ui/navigation';

export default function OptionsRow(): VNode {
  return (
    <MenuRow
      icon="gi:clover"
      title="Optional rules"
      detail="Luck, boons and banes"
      onClick={() => sheet('optional-rules').open()}
    />
  );
}
