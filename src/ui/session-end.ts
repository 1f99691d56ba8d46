import { createContext } from 'preact';
import type { Action } from '../engine';

/** What the End of Session sheet gives to its main button, which belongs to a higher layer. */
export interface SessionEnd {
  /** The move, with the table's answers. */
  move: Action;
  hint?: string;
  done: () => void;
}

export const SessionEndContext = createContext<SessionEnd | undefined>(undefined);
