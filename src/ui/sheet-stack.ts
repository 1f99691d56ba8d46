import { openSheets } from './shell-context';
import { isWide } from './wide';

/** Bottom first. */
let stack: HTMLDialogElement[] = [];

function setStack(dialogs: HTMLDialogElement[]): void {
  stack.at(-1)?.removeAttribute('data-top');
  stack = dialogs;
  stack.at(-1)?.setAttribute('data-top', '');
  openSheets.value = stack.map((dialog) => dialog.getAttribute('aria-labelledby') ?? '');
}

/** A pane is a popover, which no scrolling parent can clip. Safari 16 has none, so its panes are modal. */
function present(dialog: HTMLDialogElement): void {
  if (isWide.peek() && !dialog.hasAttribute('data-modal') && dialog.popover !== undefined) {
    dialog.popover = 'manual';
    dialog.showPopover();
    dialog.open = true;
  } else dialog.showModal();
}

function withdraw(dialog: HTMLDialogElement): void {
  dialog.close();
  dialog.removeAttribute('popover');
}

/** After a restart a sheet mounts before the one that holds it, so that one is shown first, to lie beneath. */
export function showSheet(dialog: HTMLDialogElement | null | undefined): void {
  if (!dialog || dialog.open) return;
  showSheet(dialog.parentElement?.closest('dialog'));
  setStack([...stack, dialog]);
  present(dialog);
}

export function hideSheet(dialog: HTMLDialogElement): void {
  setStack(stack.filter((other) => other !== dialog));
  withdraw(dialog);
}

// Turning a tablet changes sheets to panes, or back.
isWide.subscribe(() => {
  const focused = document.activeElement as HTMLElement | null;
  stack.forEach(withdraw);
  stack.forEach(present);
  focused?.focus({ preventScroll: true });
});
