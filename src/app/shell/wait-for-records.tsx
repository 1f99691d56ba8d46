import { type Component, type ComponentChildren, options, type VNode } from 'preact';
import { NotLoaded } from '../../engine';

type Render = Component['render'];

interface Waiting extends Component {
  ownRender: Render;
  /** What it last rendered. */
  drawn: ComponentChildren;
  failure?: unknown;
}

// Preact's names for its hook before each render and for a node's component. Hooks and signals use the same two.
type Node = VNode & { __c: Waiting };
const hooks = options as { __r?(node: Node): void };

const LOADING = <i class="loading" hidden />;
let waits = 0;
const whenDrawn: (() => void)[] = [];

/** Calls back once no component waits for records, which may be at once. */
export function afterRecordsDrawn(done: () => void): void {
  if (waits > 0) whenDrawn.push(done);
  else done();
}

function endWait(): void {
  if (--waits > 0) return;
  for (const done of whenDrawn.splice(0)) done();
}

/**
 * A component that reads records that are not loaded stays as it was, and is drawn when they are.
 * `Suspense` would take the whole screen out of the page meanwhile, and lose its scroll and focus.
 */
export function waitForRecords(): void {
  const beforeRender = hooks.__r;
  let rendering: Node;
  function renderOrWait(this: Waiting, ...given: Parameters<Render>): ComponentChildren {
    if (this.failure) throw this.failure;
    try {
      this.drawn = this.ownRender(...given);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      // Starting the render again drops the effects that it had queued.
      beforeRender?.(rendering);
      waits++;
      void error.loaded
        .catch((reason: unknown) => (this.failure = reason))
        .then(() => {
          this.forceUpdate();
          // Preact draws in a microtask, and may then find more to wait for.
          setTimeout(endWait);
        });
    }
    return this.drawn;
  }
  hooks.__r = (node) => {
    beforeRender?.(node);
    rendering = node;
    const component = node.__c;
    if (component.render === renderOrWait) return;
    component.ownRender = component.render;
    component.drawn = LOADING;
    component.render = renderOrWait;
  };
}
