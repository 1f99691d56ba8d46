import type { VNode } from 'preact';
import { Button, sheet } from '../../ui';

export default function GmMovesButton(): VNode {
  return <Button onClick={() => sheet('gm-moves').open()}>GM moves</Button>;
}
