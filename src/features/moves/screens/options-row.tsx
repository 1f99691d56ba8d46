import type { VNode } from 'preact';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { menuSheet } from '../../../ui/screen';

export default function OptionsRow(): VNode {
  return (
    <Row
      icon="gi:clover"
      title="Optional rules"
      detail="Luck, boons and banes"
      onClick={() => {
        menuSheet.close();
        sheet('optional-rules').open();
      }}
    />
  );
}
