import { encodeQR } from 'qr';
import { pack } from '../../src/sync/transports/parcel-text';
import { framesOf } from '../../src/sync/transports/qr-frames';
import { expect, test } from '../support/app';
import { cameraArgs, writeVideo } from '../support/camera';

const picture = (frame: string) =>
  encodeQR(frame, 'raw', { border: 4 }).map((row) => row.map((dark) => (dark ? 0 : 255)));

test('the scanner shows progress, ignores another parcel and lets the camera go', async ({
  launch,
}, info) => {
  const path = info.outputPath('camera.y4m');
  const app = await launch('player', cameraArgs(path));
  // The first of three frames from each of two parcels, so neither can finish.
  const firstFrames = ['a', 'b'].map((letter) => picture(framesOf(letter.repeat(1200))[0]));
  writeVideo(path, firstFrames);
  await app.open('/share');
  await app.tap('Receive');
  await expect(app.top.getByText(/Ignored a code from another parcel, \w{4}/)).toBeVisible();
  await expect(app.top.getByText(/read 1 of 3/)).toBeVisible();
  const stream = await app.top
    .locator('video')
    .evaluateHandle((video: HTMLVideoElement) => video.srcObject as MediaStream);
  expect(await stream.evaluate(({ active }) => active)).toBe(true);
  await app.close();
  await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
});

test('without the camera, and with bad text, the reason is given', async ({ app }) => {
  await app.open('/share');
  const alert = app.top.getByRole('alert');
  for (const [name, words] of [
    ['NotFoundError', 'no camera'],
    ['NotAllowedError', 'was refused'],
    ['plain HTTP', 'https address'],
  ]) {
    await app.page.evaluate((cause) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', cause));
      if (cause === 'plain HTTP') Object.defineProperty(window, 'isSecureContext', { value: false });
    }, name);
    await app.tap(/^(Receive|Scan a code)$/);
    await expect(alert).toContainText(`${words}. Choose a file or paste the text instead.`);
  }
  const text = await pack({ name: 'Hilda' });
  for (const [pasted, words] of [
    [text.slice(0, -5), 'cut short'],
    [text.replace(/format \d+/, 'format 999'), 'newer Rushlight'],
    ['See you on Thursday', 'not a Rushlight parcel'],
    [text.replace('\ne', '\nf'), 'damaged'],
  ]) {
    await app.box('Or paste its text').fill(pasted);
    await expect(alert).toContainText(words);
  }
});
