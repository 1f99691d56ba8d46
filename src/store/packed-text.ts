import { JsonGauge, refuse } from '../engine';
import { fromBase64, SLICE_BYTES, toBase64 } from './base64';
import { checksum } from './checksum';
import { FORMAT } from './format';

// The text of a backup or a parcel: a header, then deflated text in base 64.

export interface Packing {
  noun: 'backup' | 'parcel';
  /** The most that it holds, once inflated. */
  megabytes: number;
  /** What to do with the other sort of text, with a foreign one, and with a damaged one. */
  advice: { other: string; foreign: string; damaged: string };
}

/** What wrapping, quoting and invisible marks put into pasted text. */
const STRAY = /[\s>\p{Cf}]+/u;
const OPENING = /Rushlight(backup|parcel),format(\d+)/;
const HEADER = /^Rushlight\w+,format[1-9]\d*,length(\d+),checksum([0-9a-f]{8})/;
/** A whole header is shorter than this. */
const HEADER_LENGTH = 56;
/** How far into a text to look for the header. */
export const PREAMBLE = 10_000;
const SLICE_LETTERS = (SLICE_BYTES / 3) * 4;

/** A slice at a time, as millions of matches at once take many times the text's own memory. */
export function without(text: string, unwanted: RegExp): string {
  const slices: string[] = [];
  for (let at = 0; at < text.length; at += SLICE_LETTERS)
    slices.push(
      text
        .slice(at, at + SLICE_LETTERS)
        .split(unwanted)
        .join(''),
    );
  return slices.join('');
}

export function refuseTooLarge({ noun, megabytes }: Packing): never {
  return refuse(`This is too large for a ${noun}, which holds at most ${megabytes} MB.`);
}

/** Refuses JSON that has passed any of its limits. */
export function refuseExcess(packing: Packing, { isTooLarge, excess }: JsonGauge): void {
  if (isTooLarge) refuseTooLarge(packing);
  if (excess) refuse(`This ${packing.noun} cannot be read, as it ${excess}.`);
}

export function refuseCutShort({ noun }: Packing): never {
  return refuse(`This ${noun} is cut short: part of it is missing. Copy or send the whole of it again.`);
}

export function refuseAltered({ noun, advice }: Packing): never {
  return refuse(`This ${noun} is damaged: it has changed since it was made. ${advice.damaged}`);
}

/** "backup" or "parcel", if the text says that it is one. */
export function nounOf(text: string): string | undefined {
  return OPENING.exec(without(text.slice(0, PREAMBLE), STRAY))?.[1];
}

export function parseJson(packing: Packing, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return refuseAltered(packing);
  }
}

/** Takes the text a piece at a time. `gauge` tells whether it can be read again. */
export async function packText(
  { noun, megabytes }: Packing,
  pieces: AsyncIterator<string> | Iterator<string>,
): Promise<{ header: string; body: string[]; gauge: JsonGauge }> {
  const gauge = new JsonGauge(megabytes);
  const deflated = new ReadableStream<BufferSource>({
    async pull(source): Promise<void> {
      const { done, value } = await pieces.next();
      if (done) return source.close();
      const bytes = new TextEncoder().encode(value);
      gauge.add(bytes);
      source.enqueue(bytes);
    },
  }).pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const body: string[] = [];
  let [length, crc] = [0, '0'];
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    const letters = toBase64(bytes.subarray(at, at + SLICE_BYTES));
    body.push(letters);
    length += letters.length;
    crc = checksum(letters, crc);
  }
  return { header: `Rushlight ${noun}, format ${FORMAT}, length ${length}, checksum ${crc}\n`, body, gauge };
}

/** The base 64 under the header, or a refusal that says what is wrong with the text. */
function checkedBody(packing: Packing, given: string): string {
  const { noun, advice } = packing;
  const bare = without(given, STRAY);
  if (!bare) refuse(`This is empty, so it is not a Rushlight ${noun}.`);
  const opening = OPENING.exec(bare) ?? refuse(`This is not a Rushlight ${noun}. ${advice.foreign}`);
  if (opening[1] !== noun) refuse(`This is a ${opening[1]}, not a ${noun}. ${advice.other}`);
  if (Number(opening[2]) > FORMAT)
    refuse(`A newer Rushlight made this ${noun}. Update this one, then try again.`);
  const text = bare.slice(opening.index);
  const [header, length, sum] =
    HEADER.exec(text) ?? (text.length < HEADER_LENGTH ? refuseCutShort : refuseAltered)(packing);
  const body = text.slice(header.length, header.length + Number(length));
  if (checksum(body) !== sum) (body.length < Number(length) ? refuseCutShort : refuseAltered)(packing);
  return body;
}

/** The inflated bytes a piece at a time, with how much of the body is read. */
async function* inflated(packing: Packing, body: string): AsyncGenerator<[bytes: Uint8Array, done: number]> {
  let at = 0;
  // Fed a slice at a time, as a browser inflates all that it is given before anyone can stop it.
  const reader = new ReadableStream<BufferSource>({
    pull(source): void {
      if (at < body.length) source.enqueue(fromBase64(body.slice(at, at + SLICE_LETTERS)));
      else source.close();
      at += SLICE_LETTERS;
    },
  })
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read())
      yield [read.value, Math.min(1, at / body.length)];
  } catch {
    refuseAltered(packing);
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Gives what was packed a piece at a time, with how much of it is read. */
export async function* unpackText(
  packing: Packing,
  given: string,
): AsyncGenerator<[piece: string, done: number]> {
  const body = checkedBody(packing, given);
  // A first pass keeps nothing, so that a small file which inflates past a limit cannot fill the memory.
  const gauge = new JsonGauge(packing.megabytes);
  for await (const [bytes] of inflated(packing, body)) {
    refuseExcess(packing, gauge.add(bytes));
    // Lets the reader paint.
    yield ['', 0];
  }
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const [bytes, done] of inflated(packing, body))
      yield [decoder.decode(bytes, { stream: true }), done];
    decoder.decode();
  } catch {
    refuseAltered(packing);
  }
}
