import type { VNode } from 'preact';
import { MenuRow, sheet } from '../../../ui';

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
