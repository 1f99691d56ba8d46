import { signal } from '@preact/signals';
import { type SheetHandle, sheet } from './navigation';

/** The dice tray, which opens over any screen. */
export const traySheet: SheetHandle = sheet('tray');

/** Set to have the tray roll what it holds, as soon as it is open. */
export const rollWanted = signal(false);
