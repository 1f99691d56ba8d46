import { randomUUID } from 'node:crypto';
import { type Chance, grouped, refuse, seededChance } from '../engine';

export interface Option {
  /** What the help calls its value. An option with none is a switch. */
  value?: string;
  help: string;
}

/** What was typed after a command's name. */
export interface Arguments {
  operand: string;
  values: Record<string, string | undefined>;
  switches: ReadonlySet<string>;
}

export interface Output {
  text: string;
  /** Printed in place of the text with `--json`. */
  json?: unknown;
}

/** What each file in `commands/` exports as `command`. */
export interface Command {
  name: string;
  /** Its place in the help, lowest first. */
  order: number;
  /** What the help calls its one argument, if it takes one; in square brackets if it may be left out. */
  operand?: string;
  help: string;
  options: Record<string, Option>;
  /** Reports bad input by calling `refuse`. */
  run(given: Arguments): Output | Promise<Output>;
}

/** The options of every command that rolls. */
export const ROLL_OPTIONS: Record<string, Option> = {
  seed: { value: 'TEXT', help: 'The same seed gives the same result' },
  json: { help: 'Print JSON' },
};

export function chanceFor({ values }: Arguments): Chance {
  return seededChance(values.seed ?? randomUUID());
}

export function wholeNumber(text: string, what: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  return refuse(`${what} must be a whole number from ${min} to ${grouped(max)}, not "${text}".`);
}
