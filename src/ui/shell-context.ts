import { signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import type { Source } from '../engine';
import type { SlotName } from './feature';

/** What the shell puts in every screen and sheet, because the controls cannot import the app. */
export interface ShellServices {
  /** The last step with its Undo. */
  status: ComponentChildren;
  notice: ComponentChildren;
  /** What is running. */
  strip: ComponentChildren;
  /** The end of every screen's menu. */
  menu: ComponentChildren;
  panels(slot: SlotName, id: string): ComponentChildren;
  /** Whether this device has the screen at an address, or a shared sheet. */
  hasScreen(to: string): boolean;
  hasSheet(sheet: string): boolean;
  /** The book and page, as shown beside a result. */
  cite(source: Source): string;
}

export const ShellContext = createContext<ShellServices>({
  status: null,
  notice: null,
  strip: null,
  menu: null,
  panels: () => null,
  hasScreen: () => true,
  hasSheet: () => true,
  cite: () => '',
});

/** Bottom first. The top one shows any notice, and the status unless it is a pane. */
export const openSheets = signal<readonly string[]>([]);
