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

async function otherDevice({ page, site }: App) {
  const context = await page
    .context()
    .browser()
    .newContext({ ...DEVICE, permissions: ['camera'] });
  return new App(await context.newPage(), site);
}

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

  const ann = await otherDevice(app);
  await pairByText(app, ann, 'Ann');
  await snap('link');
  await app.tap('Ask for a move');
  await app.control(/^Defy Danger/).waitFor();
  await snap('link-ask');
  await app.close();
  await app.tap('Deal villagers');
  await app.control('Draw one from the bank for Ann').waitFor();
  await snap('link-deal');
  await app.close();
  await app.tap('The table’s rolls');
  await ann.tap('Dice');
  await ann.box('Roll').fill('2d6+1');
  await ann.tap('Roll');
  await expect(app.sheet).toContainText('Ann');
  await snap('link-rolls');
  await app.close();
  await ann.page.context().close();
  await expect(linkState(app)).toHaveText('1 lost');
  await app.tap('End the link');
  await snap('link-end');
});

tour('a linked player', async (app, snap) => {
  const gm = await (await otherDevice(app)).open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann' });
  await addCharacter(gm, 'Grimbold', { Player: 'Ben' });
  await pairByText(gm, app, 'Ann');
  await app.page.getByRole('heading', { name: 'From the GM' }).scrollIntoViewIfNeeded();
  await snap('link-player-home');
  await app.open('/link');
  await snap('link-player');
  await gm.open('/handouts');
  await gm.tap('New handout');
  await gm.type('Title', 'The ferryman’s letter');
  await gm.type('Text', 'Come to the landing at dusk, and bring no lantern.');
  await gm.tap('Show to the table');
  await expect(app.sheet).toContainText('bring no lantern');
  await snap('link-shown');
  await app.close();
  await gm.page.context().close();
});

// `tests/relay` has a real broker. Here a relay was left on with one device, and its broker does not answer.
tour('a relay', async (app, snap) => {
  await app.page.routeWebSocket(/./, (socket) => socket.close());
  const broker = { address: app.site.url.replace('http', 'ws'), user: '', password: '' };
  const [{ campaign }] = await app.stored('campaign');
  const guest = { role: { type: 'player', player: 'Ann' }, campaign };
  const relay = { side: 'host', broker, pairings: [{ id: 'ann', secret: 'A'.repeat(64), guest }] };
  await app.page.evaluate(
    (relay) => void Object.assign(localStorage, { 'rushlight:relay': relay, 'rushlight:link-on': true }),
    JSON.stringify(relay),
  );
  await app.reload();
  await app.open('/link');
  await expect(linkState(app)).toHaveText('1 lost');
  await app.control('Try again').scrollIntoViewIfNeeded();
  await snap('link-relay-on');
  await app.tap('Turn off');
  await app.control('Turn it off').waitFor();
  await snap('link-relay-off');
});
