import { type Signal, signal } from '@preact/signals';
import type { Answer, Question } from '../engine';
import { localSignal } from './device-storage';

/** An action that waits for a person's dice or cards. */
export interface DiceRequest {
  question: Question;
  /** The questions before it, and their answers. */
  asked: readonly Question[];
  answers: readonly Answer[];
  /** Runs it again on these answers. With `finish`, the app rolls the rest. */
  answer(answers: readonly Answer[], finish?: boolean): void;
  cancel(): void;
}

export const diceRequest = signal<DiceRequest | undefined>(undefined);

export const realByDefault: Signal<boolean> = localSignal('real-dice', false);

/** The ids of the entries whose dice a person typed in, since the page loaded. */
export const typedInEntries = new Set<string>();

type Whose = 'real' | 'app';
let chosen: Whose | undefined;

/** Whose dice the button that is being tapped asks for, if it says. */
export function chosenDice(): Whose | undefined {
  return chosen;
}

/** Whatever `roll` acts on takes real dice, or the app's, whatever the setting says. */
export function withDice(whose: Whose, roll: () => void): void {
  chosen = whose;
  try {
    roll();
  } finally {
    chosen = undefined;
  }
}
