import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cite } from '../../content/books';
import { diceRequest, notice, store } from '../../store';
import type { Loader } from '../../ui';
import {
  address,
  classes,
  EmptyState,
  guardDoubleTaps,
  isolateRightToLeft,
  isWide,
  Lazy,
  openSheets,
  Row,
  Screen,
  ShellContext,
  type ShellServices,
} from '../../ui';
import { isAvailable } from '../availability';
import type { LoadedRoute } from '../router';
import { hasScreen, router } from '../routes';
import { BannersIfAny } from './banners-if-any';
import { BrokenScreen, ErrorBoundary } from './error-boundary';
import { keepPlace } from './keep-place';
import { LinkSlot, panelsFor, SharedSheets } from './panels';
import { Notice, StatusLine } from './status';
import { Strip } from './strip';
import { Tabs, tabOf } from './tabs';
import { afterRecordsDrawn, waitForRecords } from './wait-for-records';
import './shell.css';

guardDoubleTaps();
isolateRightToLeft();
waitForRecords();

const services: ShellServices = {
  status: <StatusLine />,
  notice: <Notice />,
  strip: <Strip />,
  panels: panelsFor,
  hasScreen,
  cite,
  hasSheet: (name) => isAvailable('sheets', name),
  menu: (
    <>
      <LinkSlot name="link-state" id="menu" />
      <Row icon="gi:scroll-quill" title="Journal" to="/journal" />
      <Row icon="gi:help" title="Help" to="/help" />
      <Row icon="gi:cog" title="Settings" detail="Campaigns, backup, theme" to="/settings" />
    </>
  ),
};

const playerFacingServices: ShellServices = { ...services, status: null, notice: null, strip: null };

const loadKeypad: Loader = () => import('../real-dice/real-dice-sheet');
const loadWideFrame: Loader = () => import('./wide-frame');

// Computed, so that opening a sheet does not draw the shell again.
const addressIsPlayerFacing = computed(() => router.match(address.value.pathname)?.playerFacing);

export function Shell(): VNode {
  return (
    <>
      <Frame />
      <ShellContext.Provider value={services}>
        <LinkSlot name="while-linked" />
      </ShellContext.Provider>
    </>
  );
}

function Frame(): VNode | null {
  const campaign = store.campaign.value;
  const loaded = campaign ? router.loaded() : undefined;
  if (loaded?.route?.playerFacing)
    return (
      <ErrorBoundary fallback={BrokenScreen}>
        <ShellContext.Provider value={playerFacingServices}>
          <RouteScreen {...loaded} />
        </ShellContext.Provider>
      </ErrorBoundary>
    );
  // The players must not see the last step while their screen loads.
  if (addressIsPlayerFacing.value) return null;
  return (
    <ShellContext.Provider value={services}>
      <div class={classes('shell', isWide.value && 'wide')} data-path={loaded?.pathname}>
        {isWide.value && campaign && (
          <ErrorBoundary>
            <Lazy load={loadWideFrame} />
          </ErrorBoundary>
        )}
        <BannersIfAny />
        {loaded ? (
          <ErrorBoundary key={`${campaign}${loaded.pathname}`} fallback={BrokenScreen}>
            <RouteScreen {...loaded} />
          </ErrorBoundary>
        ) : (
          <div class="screen" />
        )}
        {!isWide.value && <Tabs route={loaded?.route} />}
      </div>
      {campaign && <SharedSheets />}
      {diceRequest.value && (
        <ErrorBoundary>
          <Lazy load={loadKeypad} />
        </ErrorBoundary>
      )}
    </ShellContext.Provider>
  );
}

function RouteScreen({ Screen: Found, params, pathname, route, error }: LoadedRoute): VNode {
  useLayoutEffect(() => keepPlace(pathname, tabOf(route)), []);
  useLayoutEffect(() => {
    // A new screen is hidden until all of it has its records.
    document.body.classList.add('screen-loading');
    afterRecordsDrawn(() => {
      document.body.classList.remove('screen-loading');
      // A screen reader starts each new screen at its title.
      if (openSheets.peek().length === 0) document.querySelector('h1')?.focus();
    });
    // What went wrong on one screen means nothing on the next.
    return () => {
      if (notice.peek()?.bad) notice.value = undefined;
    };
  }, []);
  if (error) throw error;
  if (Found && hasScreen(pathname)) return <Found params={params} />;
  return (
    <Screen title={Found ? 'For the GM' : 'Off the map'} button={{ text: 'Back to the table', to: '/' }}>
      <EmptyState
        icon="gi:direction-signs"
        title={Found ? 'This is a player’s device' : 'Nothing lies this way'}
      >
        {Found
          ? 'The GM’s tools are put away. Settings can bring them back.'
          : 'Rushlight has no screen at this address.'}
      </EmptyState>
    </Screen>
  );
}
