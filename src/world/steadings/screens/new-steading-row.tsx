import type { VNode } from 'preact';
import { MenuRow, sheet } from '../../../ui';

export default function NewSteadingRow(): VNode {
  return (
    <MenuRow
      icon="gi:village"
      title="New steading"
      detail="A village, town, keep or city"
      onClick={() => sheet('new-steading').open()}
    />
  );
}
