import { App, DEVICE, expect, test } from '../tests/support/app';
import { launchOptions } from '../tests/support/chromium';
import { linkState, pairByText, showInvitation, WEBRTC_ARGS } from '../tests/support/link';
import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

const CAMERA_ARGS = ['--use-fake-device-for-media-stream=fps=1', '--use-fake-ui-for-media-stream'];
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, ...WEBRTC_ARGS, ...CAMERA_ARGS] },
  permissions: ['camera'],
});

tour('link', async (app, snap) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda', { Player: 'Ann' });
  await addCharacter(app, 'Grimbold', { Player: 'Ben' });
  await app.open('/link');
  await app.tap(/^Use a relay/);
  await app.type('Broker’s address', 'mqtt://localhost');
  await app.tap('Turn the relay on');
  await app.top.getByRole('alert').waitFor();
  await snap('link-relay');
  await app.close();
  await app.tap('Join a table');
  await app.box('Or paste the GM’s code').fill('Rushlight link:1:offer:cut');
  await snap('link-join');
  await app.close();
  await showInvitation(app, 'Ann');
  await app.control('Copy as text').waitFor();
  await snap('link-invite');
  await app.close();

  const context = await app.page
    .context()
    .browser()
    .newContext({ ...DEVICE, permissions: ['camera'] });
  await pairByText(app, new App(await context.newPage(), app.site), 'Ann');
  await snap('link');
  await context.close();
  await expect(linkState(app)).toHaveText('1 lost');
  await app.tap('End the link');
  await snap('link-end');
});
