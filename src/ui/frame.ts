import { signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import type { Source } from '../engine/source';
import type { SlotName } from './feature';

/** What the shell puts in every screen and sheet, because the controls cannot import the app. */
export interface Frame {
  /** The last step with its Undo, and any notice. */
  status: ComponentChildren;
  /** The end of every screen's menu. */
  menu: ComponentChildren;
  panels(slot: SlotName, id: string): ComponentChildren;
  /** Whether this device has the screen at an address, or a shared sheet. */
  reaches(to: string): boolean;
  opens(sheet: string): boolean;
  /** The book and page, as shown beside a result. */
  cite(source: Source): string;
}

export const FrameContext = createContext<Frame>({
  status: null,
  menu: null,
  panels: () => null,
  reaches: () => true,
  opens: () => true,
  cite: () => '',
});

/** Bottom first. The top one shows the status, because the others cannot be tapped. */
export const openSheets = signal<readonly string[]>([]);
