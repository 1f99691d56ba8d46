import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Picture } from '../../engine';
import { type PictureFile, pictureChanges, pictureType, readPicture } from '../../store';
import { isPlayer } from '../role';

/** Neither field is set while the picture is being read. */
interface PictureSource {
  url?: string;
  /** Why there is none. */
  missing?: string;
}

interface Shown {
  source: Signal<PictureSource>;
  users: number;
  stop?: () => void;
}

/** By hash. Components share an address, so that a page that is drawn for printing has its picture at once. */
const shown = new Map<string, Shown>();

let held: PictureFile | undefined;

/** Keeps one picture in memory, for a display, which stores nothing. */
export function holdPicture(file: PictureFile): void {
  held = file;
  pictureChanges.value++;
}

async function read(hash: string): Promise<Blob | string> {
  try {
    const bytes = held?.hash === hash ? held.bytes : await readPicture(hash);
    if (bytes) return new Blob([bytes], { type: pictureType(bytes) });
  } catch {
    return 'The browser’s storage could not read this picture.';
  }
  return isPlayer.peek()
    ? 'This picture has not arrived. Ask the GM for a hand-over as a file.'
    : 'This picture is not on this device. A file from your other device, or a backup, can bring it.';
}

/** Reads a picture, and again whenever pictures are saved, until it is found. Gives a function that lets it go. */
function follow(hash: string, source: Signal<PictureSource>): () => void {
  let wanted = true;
  const unsubscribe = pictureChanges.subscribe(async () => {
    if (source.peek().url) return;
    const found = await read(hash);
    if (wanted && !source.peek().url)
      source.value = found instanceof Blob ? { url: URL.createObjectURL(found) } : { missing: found };
  });
  return () => {
    wanted = false;
    unsubscribe();
    URL.revokeObjectURL(source.peek().url ?? '');
    source.value = {};
  };
}

export function usePictureSource(picture: Picture | undefined): PictureSource {
  const hash = picture?.hash;
  const entry = useMemo(() => {
    if (hash && !shown.has(hash)) shown.set(hash, { source: signal({}), users: 0 });
    return shown.get(hash ?? '');
  }, [hash]);
  useLayoutEffect(() => {
    if (!hash || !entry) return;
    if (entry.users++ === 0) entry.stop = follow(hash, entry.source);
    return () => {
      if (--entry.users === 0) entry.stop?.();
    };
  }, [entry]);
  return entry?.source.value ?? {};
}
