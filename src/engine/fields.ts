import * as v from 'valibot';
import type { IconName } from './icon-name';
import { grouped } from './words';

export const NAME_LIMIT = 80;
export const LINE_LIMIT = 400;
export const NOTE_LIMIT = 20_000;

// Each message follows its field's name: "Name can hold at most 80 characters".

export function text(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string('must be text'),
    v.maxLength(limit, `can hold at most ${grouped(limit)} characters`),
  );
}

export const name: v.GenericSchema<string> = text(NAME_LIMIT);
export const line: v.GenericSchema<string> = text(LINE_LIMIT);
export const note: v.GenericSchema<string> = text(NOTE_LIMIT);
/** The id of another record, or of a piece of content. */
export const ref: v.GenericSchema<string> = text(120);
export const flag: v.GenericSchema<boolean> = v.boolean('must be yes or no');
export const icon: v.GenericSchema<IconName> = v.custom<IconName>(
  (value) => typeof value === 'string' && /^gi:[a-z0-9-]{1,60}$/.test(value),
  'must name a picture',
);

export function amount(min: number, max: number): v.GenericSchema<number> {
  const message = `must be from ${grouped(min)} to ${grouped(max)}`;
  return v.pipe(v.number('must be a number'), v.minValue(min, message), v.maxValue(max, message));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(amount(min, max), v.integer('must be a whole number'));
}

export type Bounds = [min: number, max: number];

/** A whole number that merges by difference, so that two people who each take one have taken two. */
export function count(min: number, max: number): v.GenericSchema<number> & { bounds: Bounds } {
  return Object.assign(whole(min, max), { bounds: [min, max] as Bounds });
}

export function list<T>(member: v.GenericSchema<T>, limit: number): v.GenericSchema<readonly T[]> {
  return v.pipe(v.array(member), v.maxLength(limit, `can hold at most ${grouped(limit)} entries`)) as never;
}
