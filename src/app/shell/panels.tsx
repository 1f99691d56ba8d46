import type { VNode } from 'preact';
import { records } from '../../store/client';
import type { SlotName } from '../../ui/feature';
import { Lazy, preload } from '../../ui/lazy';
import { address } from '../../ui/navigation';
import { features } from '../features';
import { offered } from '../offered';
import { Boundary } from './boundary';

const panels = features
  .flatMap((feature) => (feature.panels ?? []).map((panel) => ({ ...panel, feature })))
  .sort((a, b) => a.order - b.order);
const sheets = new Map(features.flatMap((feature) => Object.entries(feature.sheets ?? {})));

function panelsIn(name: SlotName): typeof panels {
  return panels.filter(
    ({ slot, kind, feature }) =>
      slot === name && offered('slots', slot, [feature]) && (!kind || records.holds(kind)),
  );
}

/** What the features put in a slot. */
export function panelsFor(name: SlotName, id: string): VNode[] {
  return panelsIn(name).map((one) => (
    <Boundary key={panels.indexOf(one)}>
      <Lazy load={one.panel} id={id} />
    </Boundary>
  ));
}

/** One that fails to load says so when it is drawn. */
export function loadPanels(name: SlotName): Promise<unknown> {
  return Promise.allSettled(panelsIn(name).map(({ panel }) => preload(panel)));
}

/** The features' sheets that the address names, in the order in which they were opened. */
export function SharedSheets(): VNode[] {
  return [...new URLSearchParams(address.value.search)].flatMap(([name, value]) => {
    const load = sheets.get(name);
    return load && offered('sheets', name) ? (
      <Boundary key={name}>
        <Lazy load={load} id={value} />
      </Boundary>
    ) : (
      []
    );
  });
}
