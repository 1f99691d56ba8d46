import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { encodeQR } from 'qr';
import './transports.css';

/** `place` is among the codes that take turns, such as "2 of 3". */
export function QrCode({ text, place = '1 of 1' }: { text: string; place?: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement, text), [text]);
  return <canvas ref={canvas} class="share-code" role="img" aria-label={`QR code ${place}`} />;
}

function draw(canvas: HTMLCanvasElement, text: string): void {
  const rows = encodeQR(text, 'raw', { ecc: 'low', border: 4 });
  canvas.width = canvas.height = rows.length;
  const image = new ImageData(rows.length, rows.length);
  image.data.fill(255);
  for (const [at, dark] of rows.flat().entries()) if (dark) image.data.fill(0, at * 4, at * 4 + 3);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}
