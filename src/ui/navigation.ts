import { computed, signal } from '@preact/signals';
import { createHashHistory, type HistoryLocation, type RouterHistory } from '@tanstack/history';
import { readLocal, writeLocal } from '../store';

// The bare address reopens where the app was left. A query before the hash would be read as the route's own.
if (!location.hash || location.search) {
  window.history.replaceState(
    null,
    '',
    `${location.pathname}${location.hash || `#${readLocal('place', '/')}`}`,
  );
}

export const history: RouterHistory = createHashHistory();
export const address = signal<HistoryLocation>(history.location);

const params = computed(() => new URLSearchParams(address.value.search));

// `blockBack` never blocks the app's own navigation.
const UNBLOCKED = { ignoreBlocker: true };

/** Set while the browser steps back, which takes a moment. Navigations made meanwhile queue here. */
let waiting: (() => void)[] | undefined;

writeLocal('place', history.location.href);
history.subscribe(() => {
  address.value = history.location;
  writeLocal('place', history.location.href);
  const queued = waiting ?? [];
  waiting = undefined;
  for (const navigate of queued) navigateInOrder(navigate);
});

function navigateInOrder(navigate: () => void): void {
  if (waiting) waiting.push(navigate);
  else navigate();
}

/** The sheet that this step of the history opened, if any. */
function sheetOpenedHere(): string | undefined {
  return (history.location.state as { sheet?: string }).sheet;
}

function stepBack(): void {
  waiting = [];
  history.flush();
  history.back(UNBLOCKED);
}

/** Calls `instead` when Back is pressed, and stays on the screen. Returns a function that unblocks. */
export function blockBack(instead: () => void): () => void {
  return history.block({
    enableBeforeUnload: false,
    blockerFn() {
      instead();
      return true;
    },
  });
}

/** Goes to a route such as `/party`. Open sheets are stepped out of first, so that Back does not reopen them. */
export function go(to: string, { replace = false } = {}): void {
  navigateInOrder(() => {
    if (sheetOpenedHere()) {
      stepBack();
      go(to, { replace });
    } else if (replace || to === history.location.href) history.replace(to, undefined, UNBLOCKED);
    else history.push(to, undefined, UNBLOCKED);
  });
}

function withParam(name: string, value: string | undefined): string {
  const search = new URLSearchParams(history.location.search);
  if (value === undefined) search.delete(name);
  else search.set(name, value);
  return `${history.location.pathname}?${search}`.replace(/\?$/, '');
}

/** A part of the address, so that it survives a restart. Reading `value` in a component follows it. */
export interface Param {
  readonly value: string | undefined;
  /** Changes it without a new step for Back, as for a selection or a tab. */
  set(value: string | undefined): void;
}

export function param(name: string): Param {
  return {
    get value() {
      return params.value.get(name) ?? undefined;
    },
    set: (value) =>
      navigateInOrder(() =>
        history.replace(withParam(name, value), { sheet: sheetOpenedHere() } as object, UNBLOCKED),
      ),
  };
}

/** Whether a sheet is open, and on what. Opening one is a history step, so Back closes it. */
export interface SheetHandle {
  readonly value: string | undefined;
  open(value?: string): void;
  close(): void;
}

const justOpened = new Set<string>();

/** True once after a sheet's `open`, and never for a sheet that a restart or Forward brought back. */
export function openedByTap(name: string): boolean {
  return justOpened.delete(name);
}

export function sheet(name: string): SheetHandle {
  const state = param(name);
  return {
    get value() {
      return state.value;
    },
    open: (value = '1') =>
      navigateInOrder(() => {
        justOpened.add(name);
        if (state.value === undefined)
          history.push(withParam(name, value), { sheet: name } as object, UNBLOCKED);
        else state.set(value);
      }),
    close: () =>
      navigateInOrder(() => {
        if (state.value === undefined) return;
        if (sheetOpenedHere() === name) stepBack();
        else state.set(undefined);
      }),
  };
}
