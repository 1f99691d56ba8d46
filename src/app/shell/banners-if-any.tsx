import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { lostSteps, records, store } from '../../store';
import { Lazy, type Loader, preload } from '../../ui';
import { storageWiped } from '../campaigns';
import { ErrorBoundary } from './error-boundary';

const loadBanners: Loader = () => import('./banners');

/** Keeps the banners out of the start script. */
export function BannersIfAny(): VNode | null {
  // Fetched before they are needed, as by then the cache may have gone with the rest of storage.
  useEffect(() => void preload(loadBanners).catch(() => {}), []);
  const any =
    store.outbox.trouble.value ||
    storageWiped.value ||
    lostSteps.value.length ||
    records.setAside.value.length;
  return any ? (
    <ErrorBoundary>
      <Lazy load={loadBanners} />
    </ErrorBoundary>
  ) : null;
}
