import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encodeQR } from 'qr';
import { checksum } from '../../../store';
import { framesOf, MOST_FRAMES, shortChecksum } from '../qr-frames';

/** Long enough for a slow camera, and under three flashes a second. */
const FRAME_MS = 350;

/** A parcel's frames as QR codes, one after another. */
export function Codes({ text }: { text: string }): VNode {
  const frames = useMemo(() => framesOf(text), [text]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tick, setTick] = useState(0);
  const at = tick % frames.length;
  const frame = frames[at];
  useEffect(() => {
    const timer = setInterval(() => setTick((last) => last + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  useLayoutEffect(() => {
    if (frame && canvas.current) draw(canvas.current, frame);
  }, [frame]);
  if (!frame)
    return (
      <p class="card" role="status">
        This is too long for QR codes: it would take more than {MOST_FRAMES}. Send it as a file.
      </p>
    );
  const place = `${at + 1} of ${frames.length}`;
  return (
    <>
      <canvas ref={canvas} class="share-code" role="img" aria-label={`QR code ${place}`} />
      <p class="muted share-caption">
        Parcel {shortChecksum(checksum(text))}, code {place}
      </p>
    </>
  );
}

function draw(canvas: HTMLCanvasElement, frame: string): void {
  const rows = encodeQR(frame, 'raw', { ecc: 'low', border: 4 });
  canvas.width = canvas.height = rows.length;
  const image = new ImageData(rows.length, rows.length);
  image.data.fill(255);
  for (const [at, dark] of rows.flat().entries()) if (dark) image.data.fill(0, at * 4, at * 4 + 3);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}
