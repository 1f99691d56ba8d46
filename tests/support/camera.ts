import { writeFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** A QR code's pixels, as rows of brightness from 0 to 255. */
export type Picture = number[][];

const [WIDTH, HEIGHT] = [1280, 720];
const GREY = 128;

/** Watches the page's QR code through one whole cycle, and gives its pictures in order. */
export async function shownCodes(page: Page): Promise<Picture[]> {
  const code = page.getByRole('img', { name: /^QR code \d+ of \d+$/ });
  await expect(code).toBeVisible();
  return code.evaluate(async (canvas: HTMLCanvasElement) => {
    const pictures: number[][][] = [];
    for (;;) {
      const [place, count] = (canvas.ariaLabel?.match(/\d+/g) ?? []).map(Number);
      const { width } = canvas;
      const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, width);
      pictures[place - 1] ??= Array.from({ length: width }, (_, y) =>
        Array.from({ length: width }, (_, x) => data[(y * width + x) * 4]),
      );
      if (pictures.filter(Boolean).length === count) return pictures;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });
}

/** Writes a looping video of the pictures. The camera reads the file anew each time it starts. */
export function writeVideo(path: string, pictures: Picture[]) {
  const frames = pictures.flatMap((rows) => {
    const frame = Buffer.alloc(WIDTH * HEIGHT * 1.5, GREY);
    const scale = Math.floor(600 / rows.length);
    const size = rows.length * scale;
    const corner = ((HEIGHT - size) >> 1) * WIDTH + ((WIDTH - size) >> 1);
    for (let y = 0; y < size; y++)
      for (let x = 0; x < size; x++)
        frame[corner + y * WIDTH + x] = rows[Math.floor(y / scale)][Math.floor(x / scale)];
    return [Buffer.from('FRAME\n'), frame];
  });
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F3:1 Ip A1:1 C420jpeg\n`);
  writeFileSync(path, Buffer.concat([header, ...frames]));
}

/** Writes a video of the page's codes, last first, and returns their count. */
export async function recordCodes(page: Page, path: string) {
  const pictures = await shownCodes(page);
  writeVideo(path, pictures.reverse());
  return pictures.length;
}

/** Arguments for `launch`, for a camera that shows the video at `path`, a `.y4m` file. */
export function cameraArgs(path: string) {
  writeVideo(path, [[[GREY]]]);
  return [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${path}`,
  ];
}
