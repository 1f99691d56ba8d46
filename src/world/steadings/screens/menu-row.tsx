import type { VNode } from 'preact';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';

export default function MenuRow(): VNode {
  return (
    <Row
      icon="gi:village"
      title="New steading"
      detail="A village, town, keep or city"
      onClick={() => sheet('new-steading').open()}
    />
  );
}
