import { type ComponentChildren, createContext } from 'preact';
import { type SheetHandle, sheet } from './navigation';

/** A `MenuRow` closes it. A row whose action may be refused, or wait for dice, closes it when that is done. */
export const menuSheet: SheetHandle = sheet('menu');

/** The open screen's rows for that sheet. */
export const ScreenMenu = createContext<ComponentChildren>(null);
