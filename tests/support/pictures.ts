import type { App } from './app';

/** A JPEG of a green land with a red top left corner. */
export async function paintJpeg({ page }: App, width = 900, height = 600) {
  const address = await page.evaluate(
    ([width, height]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      context.fillStyle = '#9bb57a';
      context.fillRect(0, 0, width, height);
      context.fillStyle = '#f00';
      context.fillRect(0, 0, width / 4, height / 4);
      return canvas.toDataURL('image/jpeg');
    },
    [width, height],
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

export async function choosePicture(
  app: App,
  buffer: Buffer,
  control = 'Choose a picture',
  mimeType = 'image/jpeg',
) {
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.tap(control)]);
  await chooser.setFiles({ name: 'picture', mimeType, buffer });
}
