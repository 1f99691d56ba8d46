import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { checksum } from '../../../store';
import { framesOf, MOST_FRAMES, shortChecksum } from '../qr-frames';
import { QrCode } from './qr-code';

/** Long enough for a slow camera, and under three flashes a second. */
const FRAME_MS = 350;

/** A parcel's frames as QR codes, one after another. */
export function Codes({ text }: { text: string }): VNode {
  const frames = useMemo(() => framesOf(text), [text]);
  const [tick, setTick] = useState(0);
  const at = tick % frames.length;
  const frame = frames[at];
  useEffect(() => {
    const timer = setInterval(() => setTick((last) => last + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  if (!frame)
    return (
      <p class="card" role="status">
        This is too long for QR codes: it would take more than {MOST_FRAMES}. Send it as a file.
      </p>
    );
  const place = `${at + 1} of ${frames.length}`;
  return (
    <>
      <QrCode text={frame} place={place} />
      <p class="muted share-caption">
        Parcel {shortChecksum(checksum(text))}, code {place}
      </p>
    </>
  );
}
