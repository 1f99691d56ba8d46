import { diceRequest, redo, store, undo } from '../../store';
import { address, rollWanted, sheet, traySheet } from '../../ui';
import { router } from '../routes';

function roll(): void {
  if (address.value.pathname !== '/dice') traySheet.open();
  rollWanted.value = true;
}

function commandFor({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (ctrlKey || metaKey) {
    if (key.toLowerCase() !== 'z') return undefined;
    if (shiftKey) return store.redoable.value && redo;
    return store.undoable.value && undo;
  }
  if (key === '/') return () => sheet('search').open();
  return key === 'r' ? roll : undefined;
}

/** `/` searches, `r` rolls, Ctrl+Z undoes and Ctrl+Shift+Z redoes, but not while typing or entering real dice. */
export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || event.repeat || event.altKey) return;
  if (router.match(address.value.pathname)?.playerFacing) return;
  // The browser does this only for a modal sheet.
  if (event.key === 'Escape')
    document.querySelector('dialog[data-top]:not(:modal)')?.dispatchEvent(new Event('cancel'));
  if (diceRequest.value || document.activeElement?.matches('input, textarea, select')) return;
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
}
