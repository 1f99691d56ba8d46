import { type ComponentChildren, type Context, createContext, type VNode } from 'preact';
import type { Band, Move, MoveAttempt, NamedModifier } from '../engine';
import type { SheetHandle } from './navigation';
import { Slot } from './slot';

declare module './feature' {
  interface Slots {
    /** The move sheet, which takes its props from `MoveSheetContext`. */
    'move-sheet': true;
  }
}

export interface MoveSheetProps {
  of: SheetHandle;
  move: Move;
  /** The character or follower who rolls. */
  who?: string;
  /** The ids of those who could roll, to choose from. */
  rollers?: readonly string[];
  onChoose?: (who: string) => void;
  /** The character who marks the XP for a follower's roll. */
  leader?: string;
  /** What the situation adds. One with a `when` is a tick box. */
  modifiers?: readonly NamedModifier[];
  /** In place of the plain roll, for a caller that stores and shows the result itself. */
  onRoll?: (attempt: MoveAttempt) => void;
  /** Further buttons under a result. */
  afterResult?: (band: Band) => ComponentChildren;
  /** The buttons of a move that has no roll. */
  actions?: ComponentChildren;
  /** Further controls above the roll. */
  children?: ComponentChildren;
}

export const MoveSheetContext: Context<MoveSheetProps | undefined> = createContext<
  MoveSheetProps | undefined
>(undefined);

/** The one sheet for reading and rolling a move. The moves feature draws it, as that takes the rules. */
export function MoveSheet(props: MoveSheetProps): VNode {
  return (
    <MoveSheetContext.Provider value={props}>
      <Slot name="move-sheet" />
    </MoveSheetContext.Provider>
  );
}
