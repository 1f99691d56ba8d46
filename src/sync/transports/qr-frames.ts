import { refuse } from '../../engine';
import { checksum } from '../../store';

/** Characters in one QR code. */
export const FRAME_LIMIT = 600;
export const MOST_FRAMES = 40;

const FRAME = /^Rushlight ([0-9a-f]{8}) ([1-9]\d?)\/([1-9]\d?) (.+)$/s;
const ROOM = FRAME_LIMIT - 'Rushlight 00000000 40/40 '.length;

/** The frames of one parcel read so far, with a gap for each that is missing. */
export interface ScannedFrames {
  sum: string;
  parts: (string | undefined)[];
}

/** A parcel's text in even parts, or none if it is too long to show. */
export function framesOf(text: string): string[] {
  const count = Math.ceil(text.length / ROOM);
  if (count > MOST_FRAMES) return [];
  const sum = checksum(text);
  const edge = (at: number): number => Math.ceil((at * text.length) / count);
  return Array.from(
    { length: count },
    (_, at) => `Rushlight ${sum} ${at + 1}/${count} ${text.slice(edge(at), edge(at + 1))}`,
  );
}

/** What both screens call a parcel, from the checksum of its text. */
export function shortChecksum(sum: string): string {
  return sum.slice(0, 4).toUpperCase();
}

/** Adds a frame, in any order and any number of times. Refuses one that does not belong. */
export function addFrame(held: ScannedFrames | undefined, frame: string): ScannedFrames {
  if (frame.startsWith('Rushlight link:')) refuse('That is a link code, not a parcel. Scan it under Link.');
  const [, sum = '', place, of, part] = FRAME.exec(frame) ?? [];
  const [at, count] = [Number(place) - 1, Number(of)];
  if (!part || frame.length > FRAME_LIMIT || at >= count || count > MOST_FRAMES)
    refuse('That code is not part of a Rushlight parcel.');
  if (held && (held.sum !== sum || held.parts.length !== count))
    refuse(
      `Ignored a code from another parcel, ${shortChecksum(sum)}. Still reading ${shortChecksum(held.sum)}.`,
    );
  return { sum, parts: Array.from({ length: count }, (_, each) => (each === at ? part : held?.parts[each])) };
}

/** The parcel's text, once no frame is missing. */
export function assembled({ parts }: ScannedFrames): string | undefined {
  return parts.every(Boolean) ? parts.join('') : undefined;
}
