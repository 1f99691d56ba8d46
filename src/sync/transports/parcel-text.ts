import { Refusal, refuse } from '../../engine';
import { checksum, FORMAT } from '../../store';

export const PARCEL_MEGABYTES = 20;
/** In bytes, once inflated. */
export const PARCEL_LIMIT = PARCEL_MEGABYTES * 1_000_000;
/** Room for base 64, and for whatever a messenger adds. */
export const PARCEL_TEXT_LIMIT = 2 * PARCEL_LIMIT;

/** What wrapping, quoting and invisible marks put into pasted text. */
const STRAY = /[\s>\p{Cf}]+/gu;
const OPENING = /Rushlightparcel,format(\d+)/;
const HEADER = /^Rushlightparcel,format[1-9]\d*,length(\d+),checksum([0-9a-f]{8})/;
const TOO_LARGE = `This is too large for a parcel, which holds at most ${PARCEL_MEGABYTES} MB.`;
const CUT_SHORT = 'This parcel is cut short: part of it is missing. Copy or send the whole of it again.';
const DAMAGED = 'This parcel is damaged: it has changed since it was made. Ask for it again.';
const SLICE = 4096;

/** The one text that every carrier takes: a header, then deflated JSON in base 64. */
export async function pack(parcel: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(parcel)]);
  if (json.size > PARCEL_LIMIT) refuse(TOO_LARGE);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  let letters = '';
  for (const byte of new Uint8Array(await deflated.arrayBuffer())) letters += String.fromCharCode(byte);
  const body = btoa(letters);
  return `Rushlight parcel, format ${FORMAT}, length ${body.length}, checksum ${checksum(body)}\n${body}`;
}

export function isBackup(text: string): boolean {
  return /^\s*Rushlight backup, format/.test(text);
}

/** What was packed, in today's format but still unchecked, or a refusal that says what is wrong with the text. */
export async function unpack(given: string): Promise<unknown> {
  if (isBackup(given)) refuse('This is a backup, not a parcel. Restore it from Settings.');
  if (given.length > PARCEL_TEXT_LIMIT) refuse(TOO_LARGE);
  const bare = given.replace(STRAY, '');
  if (!bare) refuse('This is empty, so it is not a Rushlight parcel.');
  const opening =
    OPENING.exec(bare) ?? refuse('This is not a Rushlight parcel. One starts with “Rushlight parcel”.');
  const format = Number(opening[1]);
  if (format > FORMAT) refuse('A newer Rushlight made this parcel. Update this one, then try again.');
  const text = bare.slice(opening.index);
  // A whole header is shorter than this.
  const [header, length, sum] = HEADER.exec(text) ?? refuse(text.length < 56 ? CUT_SHORT : DAMAGED);
  const body = text.slice(header.length, header.length + Number(length));
  if (checksum(body) !== sum) refuse(body.length < Number(length) ? CUT_SHORT : DAMAGED);
  try {
    return JSON.parse(await inflated(atob(body)));
  } catch (error) {
    return refuse(error instanceof Refusal ? error.message : DAMAGED);
  }
}

/** Fed a slice at a time, as a browser inflates all that it is given before anyone can stop it. */
async function inflated(letters: string): Promise<string> {
  let at = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(source): void {
      if (at < letters.length)
        source.enqueue(Uint8Array.from(letters.slice(at, at + SLICE), (letter) => letter.charCodeAt(0)));
      else source.close();
      at += SLICE;
    },
  })
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  for (;;) {
    const { value } = await reader.read();
    if (!value) return text + decoder.decode();
    size += value.length;
    if (size > PARCEL_LIMIT) {
      reader.cancel().catch(() => undefined);
      refuse(TOO_LARGE);
    }
    text += decoder.decode(value, { stream: true });
  }
}
