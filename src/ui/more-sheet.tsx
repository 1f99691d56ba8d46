import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { menuSheet, ScreenMenu } from './menu';
import { Sheet } from './sheet';
import { ShellContext } from './shell-context';

/** The screen's own menu, then the app's. */
export default function MoreSheet(): VNode {
  const own = useContext(ScreenMenu);
  return (
    <Sheet of={menuSheet} title="More">
      {own && <div class="rows">{own}</div>}
      <div class="rows">{useContext(ShellContext).menu}</div>
    </Sheet>
  );
}
