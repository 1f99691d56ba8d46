import { type App, expect } from './app';

/** Fractions of the map's frame, across and down. */
type Spot = [number, number];

async function pixels(app: App, spots: Spot[]) {
  const box = (await app.page.locator('.map').boundingBox()) as DOMRect;
  return spots.map(([x, y]) => ({ x: box.x + box.width * x, y: box.y + box.height * y }));
}

export async function tapMap(app: App, ...spots: Spot[]) {
  for (const { x, y } of await pixels(app, spots)) await app.page.touchscreen.tap(x, y);
}

/** Drags a finger along each line, all at once. */
export async function drag(app: App, ...lines: Spot[][]) {
  const fingers = await Promise.all(lines.map((line) => pixels(app, line)));
  const screen = await app.page.context().newCDPSession(app.page);
  for (const step of lines[0].keys()) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger[step], id }));
    await screen.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  // Rests before lifting, as the tap after a fling only stops it.
  await app.page.waitForTimeout(120);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function chooseMapTool(app: App, tool: string) {
  await app.tap('Add');
  await app.tap(tool);
  await expect(app.control('Cancel')).toBeVisible();
}

/** Names what was just drawn, taps some of its pane's buttons, and closes the pane. */
export async function nameDrawing(app: App, name: string, ...buttons: string[]) {
  await app.type('Name', name);
  for (const button of buttons) await app.tap(button);
  await app.tap('Done');
}

export async function drawSampleMap(app: App) {
  await chooseMapTool(app, 'Region');
  await drag(app, [
    [0.1, 0.2],
    [0.5, 0.12],
    [0.9, 0.2],
    [0.92, 0.7],
    [0.5, 0.85],
    [0.08, 0.7],
  ]);
  await nameDrawing(app, 'The Marches', 'Hills');
  await chooseMapTool(app, 'Area');
  await tapMap(app, [0.5, 0.2], [0.85, 0.25], [0.85, 0.5], [0.5, 0.45]);
  await app.tap('Finish');
  await nameDrawing(app, 'Mirkholt', 'Forest');
  await chooseMapTool(app, 'Steading');
  await tapMap(app, [0.25, 0.65]);
  await nameDrawing(app, 'Oxford', 'Town', 'Party here');
  await chooseMapTool(app, 'Dungeon');
  await tapMap(app, [0.75, 0.42]);
  await nameDrawing(app, 'Wyrm Hole', 'Hide');
  await chooseMapTool(app, 'River');
  await drag(app, [
    [0.3, 0.1],
    [0.25, 0.3],
    [0.4, 0.5],
    [0.4, 0.7],
    [0.55, 0.9],
  ]);
  await nameDrawing(app, 'Slow Water');
}
