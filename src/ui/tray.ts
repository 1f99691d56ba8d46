import { type SheetHandle, sheet } from './navigation';

/** The dice tray, which opens over any screen. */
export const traySheet: SheetHandle = sheet('tray');
