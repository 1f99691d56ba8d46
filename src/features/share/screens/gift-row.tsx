import type { VNode } from 'preact';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { menuSheet } from '../../../ui/screen';

export default function GiftRow({ id }: { id: string }): VNode {
  const send = (): void => {
    menuSheet.close();
    sheet('gift').open(id);
  };
  return <Row icon="gi:trade" title="Send to another device" onClick={send} />;
}
