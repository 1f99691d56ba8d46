import { type ComponentChildren, render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './button';
import './styles/print.css';

/** While it is on screen, the browser prints its children and nothing of the app. They are `PrintedPage`s. */
export function PrintOnly({ children }: { children: ComponentChildren }): null {
  // Outside the shell, whose scrolling panes would cut the pages off.
  const [host] = useState(() => Object.assign(document.createElement('div'), { className: 'printed' }));
  useLayoutEffect(() => {
    document.body.append(host);
    return () => {
      render(null, host);
      host.remove();
    };
  }, [host]);
  useLayoutEffect(() => render(children, host));
  return null;
}

/** One side of paper that fits both A4 and Letter. Size its contents in `em`, and it scales as a preview too. */
export function PrintedPage({
  class: name,
  children,
}: {
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="page">
      <div class={name}>{children}</div>
    </div>
  );
}

export function PrintButton({ hint }: { hint?: string }): VNode {
  return (
    <Button look="main" icon="gi:scroll-unfurled" hint={hint} onClick={() => window.print()}>
      Print
    </Button>
  );
}
