import type { Picture } from '../../engine';
import { storePicture } from '../../store';

const SIZE = { width: 480, height: 320 };
const RIVER = 'M0 250C90 210 130 290 220 250S370 200 480 240M0 274C90 234 130 314 220 274S370 224 480 264';
const MILL =
  'M290 200v-70l45-40 45 40v70zM325 200v-34h20v34M228 190a31 31 0 1 0 62 0 31 31 0 1 0-62 0h62M259 159v62';
const TREES = 'M50 110l22-50 22 50zm22 0v16M104 90l20-46 20 46zm20 0v16M404 100l20-46 20 46zm20 0v16';
const TRAIL = 'M30 170C100 140 140 200 196 176';
const CROSS = 'M198 160l24 24m0-24l-24 24';

/** Draws the sample's handout, a sketch of our own, and stores it in the open campaign. */
export async function storeSketch(): Promise<Picture> {
  const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = '#eadcbc';
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  Object.assign(pen, { lineWidth: 4, lineCap: 'round', lineJoin: 'round' });
  const draw = (path: string, colour: string, dashes: number[] = []): void => {
    pen.strokeStyle = colour;
    pen.setLineDash(dashes);
    pen.stroke(new Path2D(path));
  };
  draw(RIVER, '#4a6f8a');
  draw(MILL + TREES, '#2a2016');
  draw(TRAIL, '#2a2016', [2, 12]);
  draw(CROSS, '#a52f1b');
  return storePicture(new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()), SIZE);
}
