import { batch, computed, signal } from '@preact/signals';
import type { RouterHistory } from '@tanstack/history';
import type { AnyRoute, GetStoreConfig } from '@tanstack/router-core';
import { BaseRootRoute, BaseRoute, RouterCore } from '@tanstack/router-core';
import type { ComponentType } from 'preact';
import type { Route, ScreenProps } from '../ui';

/** What the router has matched and loaded. With no `route`, the address has none. */
export interface LoadedRoute extends ScreenProps {
  pathname: string;
  route?: Route;
  Screen?: ComponentType<ScreenProps>;
  error?: unknown;
}

export interface Router {
  /** Loads the screen at the address, now and whenever the address changes. */
  start(): void;
  /** The route for a pathname. It does not load the screen. */
  match(pathname: string): Route | undefined;
  /** The last screen that finished loading. A component that calls this follows it. */
  loaded(): LoadedRoute | undefined;
}

// The router keeps its state in whatever stores it is given. This API is semi-internal, so its version is pinned.
const signalStores: GetStoreConfig = () => ({
  batch,
  createMutableStore<T>(initial: T) {
    const state = signal(initial);
    return {
      get: () => state.value,
      set(next: T | ((previous: T) => T)) {
        state.value = typeof next === 'function' ? (next as (previous: T) => T)(state.peek()) : next;
      },
    };
  },
  createReadonlyStore(read) {
    const derived = computed(read);
    return { get: () => derived.value };
  },
});

function screenLoader(route: Route): () => Promise<Partial<LoadedRoute>> {
  // Kept, because even a repeated import is slow enough for the old screen to be painted again.
  let Screen: LoadedRoute['Screen'];
  return async () => {
    try {
      Screen ??= (await route.screen()).default;
      return { route, Screen };
    } catch (error) {
      return { route, error };
    }
  };
}

export function createRouter(routes: Route[], history: RouterHistory): Router {
  const root: AnyRoute = new BaseRootRoute();
  const children: AnyRoute[] = routes.map(
    (route) =>
      new BaseRoute({
        getParentRoute: () => root,
        path: route.path,
        staleTime: Infinity,
        loader: screenLoader(route),
      }),
  );
  const core = new RouterCore({ routeTree: root.addChildren(children), history }, signalStores);
  return {
    start() {
      history.subscribe(() => void core.load());
      void core.load();
    },
    match(pathname) {
      const [, params, found] = core.getMatchedRoutes(pathname);
      // `**` holds the rest of a pathname whose start alone matched.
      return found && !params['**'] ? routes[children.indexOf(found)] : undefined;
    },
    loaded() {
      const match = core.stores.matches.get().at(-1);
      // With no such route only the root matches, and its path is not the address.
      const pathname = match?.loaderData ? match.pathname : core.stores.location.get().pathname;
      return match && { pathname, params: match.params, ...match.loaderData };
    },
  };
}
