import { PICTURE_SIDE, refuse } from '../../engine';
import { type Bytes, PICTURE_BYTES } from '../../store';

const FILE_MEGABYTES = 30;
const MEGAPIXELS = 65;
/** Tried in turn until the picture is small enough. */
const QUALITIES = [0.85, 0.6, 0.3];

function refuseUnreadable(): never {
  return refuse('That is not a picture that this browser can read. Try a JPEG, PNG or WebP file.');
}

/** An image element knows its size from the file's header, before any pixel is decoded. */
async function pixelsIn(file: Blob): Promise<number> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
  });
  URL.revokeObjectURL(image.src);
  return image.naturalWidth * image.naturalHeight || refuseUnreadable();
}

function draw(bitmap: ImageBitmap): OffscreenCanvas {
  const scale = Math.min(1, PICTURE_SIDE / Math.max(bitmap.width, bitmap.height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  // JPEG would turn what is transparent black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** The file as a JPEG that is scaled down, the right way up and without metadata, or a refusal that says why not. */
export async function scaleDown(given: Blob): Promise<{ bytes: Bytes; width: number; height: number }> {
  if (given.size > FILE_MEGABYTES * 1_000_000)
    refuse(`That file is too large. A picture can be at most ${FILE_MEGABYTES} MB.`);
  // Without its type it is judged by its content, and an SVG is not opened.
  const file = given.slice();
  if ((await pixelsIn(file)) > MEGAPIXELS * 1_000_000)
    refuse(`That picture is too large. It can have at most ${MEGAPIXELS} million pixels.`);
  const bitmap = await createImageBitmap(file).catch(refuseUnreadable);
  const canvas = draw(bitmap);
  bitmap.close();
  for (const quality of QUALITIES) {
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality });
    if (jpeg.size <= PICTURE_BYTES)
      return { bytes: new Uint8Array(await jpeg.arrayBuffer()), width: canvas.width, height: canvas.height };
  }
  return refuse('That picture has too much fine detail to store. Try a smaller copy.');
}
