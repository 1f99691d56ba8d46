import type { VNode } from 'preact';
import { readLocal, records, store, writeLocal } from '../../store';
import { address, Lazy, type Loader, linkOn, preload, type SlotName } from '../../ui';
import { isAvailable } from '../availability';
import { features } from '../features';
import { ErrorBoundary } from './error-boundary';

/** A loader that also waits for the panels of some slots, so that all is drawn at once. */
export function withPanels<Props>(load: Loader<Props>, slots: readonly SlotName[] = []): Loader<Props> {
  return async () => {
    // A panel that fails to load reports it in its own place.
    const waits = panels.flatMap(({ slot, panel }) =>
      slots.includes(slot) ? preload(panel).catch(() => {}) : [],
    );
    return (await Promise.all([load(), ...waits]))[0];
  };
}

const panels = features
  .flatMap((feature) =>
    (feature.panels ?? []).map((one) => ({ ...one, feature, panel: withPanels(one.panel, one.preload) })),
  )
  .sort((a, b) => a.order - b.order);
const sheets = new Map(features.flatMap((feature) => Object.entries(feature.sheets ?? {})));

const HOME_CARDS = 'home-cards';

/** Notes which panels the home screen has, for the next start. */
export function rememberHomeCards(cards: VNode[]): void {
  writeLocal(HOME_CARDS, `${cards.map(({ key }) => key)}`);
}

/** Fetches the cards that the home screen last had, so that they load while the campaign is read. */
export function preloadHomeCards(): void {
  const last = readLocal(HOME_CARDS, '').split(',');
  for (const [index, { slot, panel }] of panels.entries())
    if (slot === 'home' && last.includes(`${index}`)) preload(panel).catch(() => {});
}

/** What the features put in a slot. */
export function panelsFor(name: SlotName, id: string): VNode[] {
  return panels.flatMap(({ slot, kind, feature, panel }, index) =>
    slot === name && isAvailable('slots', slot, [feature]) && (!kind || records.holds(kind)) ? (
      <ErrorBoundary key={index}>
        <Lazy load={panel} id={id} />
      </ErrorBoundary>
    ) : (
      []
    ),
  );
}

/** A slot whose code is not loaded until the live link is on. */
export function LinkSlot({ name, id = '' }: { name: SlotName; id?: string }): VNode[] {
  return linkOn.value && store.campaign.value ? panelsFor(name, id) : [];
}

/** The features' sheets that the address names, in the order in which they were opened. */
export function SharedSheets(): VNode[] {
  return [...new URLSearchParams(address.value.search)].flatMap(([name, value]) => {
    const load = sheets.get(name);
    return load && isAvailable('sheets', name) ? (
      <ErrorBoundary key={name}>
        <Lazy load={load} id={value} />
      </ErrorBoundary>
    ) : (
      []
    );
  });
}
