import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Loader } from './feature';

const loaded = new Map<Loader, ComponentType<{ id: string }>>();

/** Loads a component's file, after which `Lazy` draws it at once. */
export async function preload(load: Loader): Promise<void> {
  if (!loaded.has(load)) loaded.set(load, (await load()).default);
}

/** Renders a component once its file has loaded. `load` must be the same function each time. */
export function Lazy({ load, id = '' }: { load: Loader; id?: string }): VNode {
  const [settled, settle] = useState<{ error?: unknown }>();
  useLayoutEffect(() => {
    if (loaded.has(load)) return;
    preload(load).then(
      () => settle({}),
      (error: unknown) => settle({ error }),
    );
  }, [load]);
  if (settled?.error) throw settled.error;
  const Loaded = loaded.get(load);
  return Loaded ? <Loaded id={id} /> : <i class="loading" hidden />;
}
