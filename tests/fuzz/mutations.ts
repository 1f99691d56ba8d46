import fc from 'fast-check';
import { expect } from 'vitest';
import { Refusal } from '../../src/engine/refusal';

/** `FUZZ=50` runs fifty times as long, and `SEED=2` tries other inputs. */
export const runs = (usual: number) => ({
  numRuns: usual * Number(process.env.FUZZ ?? 1),
  seed: Number(process.env.SEED ?? 1),
  endOnFailure: true,
});

export const TIMEOUT = 60_000 * Number(process.env.FUZZ ?? 1);

/** Spread evenly, where `fc.nat` favours its ends. */
export const anyPlace = fc.noBias(fc.nat());

/** What the work gives, or nothing if it is refused in plain words. Anything else that it throws is a fault. */
export async function unlessRefused<T>(work: () => T): Promise<Awaited<T> | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/\w \w/);
    expect(error.message).not.toMatch(/\[object |\bundefined\b|\bNaN\b/);
  }
}

const ODD_VALUES = [
  ...[null, true, false, 0, -1, 1, 1.5, 1e6, 2 ** 53, -1e300],
  ...['', ' ', '0', 'x', '__proto__', 'constructor', 'campaign', 'character', '\ud800', 'w'.repeat(500)],
  ...[[], [[]], [null], [0, 0], ['x'], {}, { toString: 0, valueOf: 0 }, { length: 1e9 }],
];
const ODD_KEYS = ['__proto__', 'constructor', 'toString', 'id', 'kind', 'campaign', 'changes', 'x'];

type Place = [parent: object, key: string];

/** Every place in a value, in groups of like ones, so that a rare field is picked as often as a common one. */
function placesIn(value: object, path = '', groups = new Map<string, Place[]>()) {
  for (const [key, inner] of Object.entries(value)) {
    const isItem = Array.isArray(value) && (value.length > 4 || typeof inner === 'object');
    const name = `${path}.${isItem || /\d\w{5}/.test(key) ? (typeof inner?.kind === 'string' ? inner.kind : '*') : key}`;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push([value, key]);
    if (inner && typeof inner === 'object') placesIn(inner, name, groups);
  }
  return groups;
}

const copyOf = (value: unknown) => JSON.parse(JSON.stringify(value));
const pick = <T>(list: readonly T[], at: number) => list[at % list.length];

/** Plain assignment would take `__proto__` for the prototype, which JSON cannot. */
const put = ([parent, key]: Place, value: unknown) =>
  Object.defineProperty(parent, key, {
    value: copyOf(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });

export const jsonEdits = fc.array(
  fc.record({
    how: fc.noBias(fc.constantFrom('odd', 'odd', 'remove', 'like', 'other', 'repeat', 'add')),
    group: anyPlace,
    at: anyPlace,
    from: anyPlace,
  }),
  { minLength: 1, maxLength: 3 },
);

/** A copy with values replaced, removed, repeated, added or taken from elsewhere in it, and the paths of those. */
export function editJson<T extends object>(sound: T, edits): [edited: T, paths: string] {
  const value = copyOf(sound);
  const groups = [...placesIn(value)];
  const paths = edits.map(({ how, group, at, from }) => {
    const [path, like] = pick(groups, group);
    const place = pick(like, at);
    const [parent, key] = place;
    const [source, sourceKey] = pick(how === 'other' ? pick(groups, from)[1] : like, from);
    const isList = Array.isArray(parent);
    if (how === 'remove') isList ? parent.splice(Number(key), 1) : delete parent[key];
    else if (how === 'odd') put(place, pick(ODD_VALUES, from));
    else if (how === 'like' || how === 'other') put(place, source[sourceKey] ?? null);
    else if (how === 'repeat' && isList) parent.push(copyOf(parent[key] ?? null));
    else put([parent, isList ? `${parent.length}` : pick(ODD_KEYS, at)], pick(ODD_VALUES, from));
    return `${how} ${path}: ${JSON.stringify(parent[key])?.slice(0, 60)}`;
  });
  return [copyOf(value), paths.join('; ')];
}

/** One of the texts, with pieces cut out, repeated, or put in from `pieces`. */
export function editedText(texts: readonly string[], pieces: readonly string[]) {
  const edit = fc.tuple(anyPlace, fc.nat(8), fc.nat(3), fc.noBias(fc.constantFrom('', ...pieces)));
  return fc
    .tuple(fc.noBias(fc.constantFrom(...texts)), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sound, edits]) =>
      edits.reduce((text, [place, length, times, piece]) => {
        const at = place % (text.length + 1);
        return (
          text.slice(0, at) + text.slice(at, at + length).repeat(times) + piece + text.slice(at + length)
        );
      }, sound),
    );
}
