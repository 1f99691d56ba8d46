import type { VNode } from 'preact';
import { Button, sheet } from '../../../ui';
import './overview.css';

export default function Shortcuts(): VNode {
  return (
    <div class="cluster overview-shortcuts">
      <Button icon="gi:crossed-swords" to="/fight">
        Fight
      </Button>
      <Button icon="gi:moon" onClick={() => sheet('session').open()}>
        End of Session
      </Button>
    </div>
  );
}
