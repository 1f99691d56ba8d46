import { signal } from '@preact/signals';
import { type Context, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { MenuRow } from './menu-row';

declare module './feature' {
  interface Slots {
    /** What the GM shows to the table. Each panel draws one type, which it reads with `useShown`. */
    shown: true;
  }
}

/** On this BroadcastChannel a window at `#/display` calls for the GM's window. */
export const DISPLAY_CALLS = 'rushlight-display';

export const ShownContext: Context<{ type: string; content?: unknown }> = createContext({ type: '' });

/** What is shown, if it is of this type. It may be another device's, so a panel reads no records. */
export function useShown<Content>(type: string): Content | undefined {
  const shown = useContext(ShownContext);
  return shown.type === type ? (shown.content as Content) : undefined;
}

interface Showable {
  type: 'dungeon' | 'land' | 'handout';
  id: string;
}

/** Set while the GM has devices linked. */
export const showToTable = signal<((subject: Showable) => void) | undefined>(undefined);

export function ShowToTableRow(subject: Showable): VNode | null {
  const show = showToTable.value;
  return show ? (
    <MenuRow
      icon="gi:wood-frame"
      title="Show to the table"
      detail="On the linked devices"
      onClick={() => show(subject)}
    />
  ) : null;
}
