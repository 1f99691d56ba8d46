import { computed, signal } from '@preact/signals';
import { createHashHistory, type HistoryLocation, type RouterHistory } from '@tanstack/history';
import { readLocal, writeLocal } from '../store';
import { placeAt } from './places';
import { openSheets } from './shell-context';

/** In characters. Addresses are kept in the device's small storage, with its drafts. */
const ADDRESS_LIMIT = 8000;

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

/** What was selected on the screen beside a pane. Closing the pane steps back, which would forget it. */
const selectedBeside = new Map<string, string | undefined>();
let afresh = false;

/** The display may be a second window on the GM's device, whose app must not reopen there. */
function notePlace(): void {
  const { pathname, href } = history.location;
  if (pathname !== '/display') writeLocal('place', href);
}

function refuseLongAddress(): boolean {
  const isLong = history.location.href.length > ADDRESS_LIMIT;
  // No screen has this address, and the shell says so.
  if (isLong) history.replace('/too-long', undefined, UNBLOCKED);
  return isLong;
}

history.subscribe(({ action }) => {
  if (refuseLongAddress()) return;
  const stepped = action.type !== 'PUSH' && action.type !== 'REPLACE';
  if (stepped) afresh = false;
  if (history.location.pathname !== address.peek().pathname) selectedBeside.clear();
  if (stepped && selectedBeside.size > 0) {
    // This comes here again.
    setParams(selectedBeside);
    return;
  }
  if (!sheetOpenedHere()) selectedBeside.clear();
  address.value = history.location;
  notePlace();
  const queued = waiting ?? [];
  waiting = undefined;
  for (const navigate of queued) navigateInOrder(navigate);
});

if (!refuseLongAddress()) notePlace();

function navigateInOrder(navigate: () => void): void {
  if (waiting) waiting.push(navigate);
  else navigate();
}

/** The sheet that this step of the history opened, if any. */
export function sheetOpenedHere(): string | undefined {
  return (history.location.state as { sheet?: string }).sheet;
}

/** Whether the tap or key being handled is outside the open pane. A modal sheet allows no such thing. */
function isBesidePane(): boolean {
  const target = window.event?.target;
  return openSheets.peek().length > 0 && target instanceof Element && !target.closest('dialog');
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

/** Does something once the open sheets have been stepped out of, so that Back does not reopen them. */
function afterSheets(navigate: () => void): void {
  navigateInOrder(() => {
    if (!sheetOpenedHere()) return navigate();
    stepBack();
    afterSheets(navigate);
  });
}

/** Goes to a route such as `/party`. */
export function go(to: string, { replace = false } = {}): void {
  afterSheets(() => {
    afresh = true;
    if (replace || to === history.location.href) history.replace(to, undefined, UNBLOCKED);
    else history.push(to, undefined, UNBLOCKED);
  });
}

/** Goes to a screen as it was left. An address with selections of its own keeps them. */
export function resume(to: string): void {
  go(placeAt(to)?.href ?? to);
  navigateInOrder(() => (afresh = false));
}

/** Whether a plain link led here. After Back, `resume` or a restart, a screen gets its old scroll. */
export function arrivedAfresh(): boolean {
  return afresh;
}

type ParamChanges = Iterable<[name: string, value: string | undefined]>;

function withParams(changes: ParamChanges): string {
  const search = new URLSearchParams(history.location.search);
  for (const [name, value] of changes) {
    if (value === undefined) search.delete(name);
    else search.set(name, value);
  }
  return `${history.location.pathname}?${search}`.replace(/\?$/, '');
}

function setParams(changes: ParamChanges): void {
  history.replace(withParams(changes), { sheet: sheetOpenedHere() } as object, UNBLOCKED);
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
    set(value) {
      if (isBesidePane()) selectedBeside.set(name, value);
      navigateInOrder(() => setParams([[name, value]]));
    },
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
    // A sheet opened from beside a pane takes its place, and one opened from within it lies on top.
    open: (value = '1') =>
      (isBesidePane() ? afterSheets : navigateInOrder)(() => {
        justOpened.add(name);
        if (state.value === undefined)
          history.push(withParams([[name, value]]), { sheet: name } as object, UNBLOCKED);
        else setParams([[name, value]]);
      }),
    close: () =>
      navigateInOrder(() => {
        if (state.value === undefined) return;
        if (sheetOpenedHere() === name) stepBack();
        else setParams([[name, undefined]]);
      }),
  };
}
