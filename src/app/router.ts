import { batch, computed, signal } from '@preact/signals';
import {
  type AnyRoute,
  BaseRootRoute,
  BaseRoute,
  type GetStoreConfig,
  RouterCore,
} from '@tanstack/router-core';
import type { ComponentType } from 'preact';
import type { Feature, ScreenProps, Tab } from '../ui/feature';
import { history } from '../ui/navigation';

/** What the router has matched and loaded. With no `Screen`, there is no such route. */
export interface Showing extends ScreenProps {
  path: string;
  tab?: Tab;
  Screen?: ComponentType<ScreenProps>;
  error?: unknown;
}

// The router keeps its state in whatever stores it is given. This API is semi-internal, so its version is pinned.
const signalStores: GetStoreConfig = () => ({
  batch,
  createMutableStore<T>(initial: T) {
    const held = signal(initial);
    return {
      get: () => held.value,
      set(next: T | ((previous: T) => T)) {
        held.value = typeof next === 'function' ? (next as (previous: T) => T)(held.peek()) : next;
      },
    };
  },
  createReadonlyStore(read) {
    const derived = computed(read);
    return { get: () => derived.value };
  },
});

/** Starts routing, and gives a function to follow it with. */
export function startRouter(routes: Feature['routes']): () => Showing | undefined {
  const root: AnyRoute = new BaseRootRoute();
  const children = routes.map(({ path, tab, screen }) => {
    // Even a loaded file's import waits its turn, and the old screen would be painted once more.
    let Screen: Showing['Screen'];
    const loader = async (): Promise<Partial<Showing>> => {
      try {
        Screen ??= (await screen()).default;
        return { tab, Screen };
      } catch (error) {
        return { tab, error };
      }
    };
    return new BaseRoute({ getParentRoute: () => root, path, staleTime: Infinity, loader });
  });
  const router = new RouterCore({ routeTree: root.addChildren(children), history }, signalStores);
  history.subscribe(() => void router.load());
  void router.load();
  return () => {
    const match = router.stores.matches.get().at(-1);
    // With no such route only the root matches, and its path is not the address.
    const path = match?.loaderData ? match.pathname : router.stores.location.get().pathname;
    return match && { path, params: match.params, ...match.loaderData };
  };
}
