import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Loader } from './feature';

const loaded = new Map<Loader, ComponentType<{ id: string }>>();

/** Renders a component once its file has loaded. `load` must be the same function each time. */
export function Lazy({ load, id = '' }: { load: Loader; id?: string }): VNode {
  const [settled, settle] = useState<{ error?: unknown }>();
  useLayoutEffect(() => {
    if (loaded.has(load)) return;
    load().then(
      (module) => {
        loaded.set(load, module.default);
        settle({});
      },
      (error: unknown) => settle({ error }),
    );
  }, [load]);
  if (settled?.error) throw settled.error;
  const Loaded = loaded.get(load);
  return Loaded ? <Loaded id={id} /> : <i class="loading" hidden />;
}
