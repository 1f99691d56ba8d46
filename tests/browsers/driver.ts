import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Size {
  width: number;
  height: number;
}

/** One running browser with one tab. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  /** A PNG of the window. */
  picture(): Promise<Uint8Array>;
  /** Ends every process that was started for it. */
  quit(): Promise<void>;
}

/** Starts a browser that keeps its data in `profile`, and runs `prelude` before each page's own scripts. */
export type Launch = (profile: string, size: Size, prelude: string) => Promise<Driver>;

/** The first of these programs that is on PATH. */
export function findProgram(names: string[], debianPackage: string) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
  return found;
}
