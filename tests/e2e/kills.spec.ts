import { loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { type App, expect, test } from '../support/app';
import { killer } from '../support/kill';

// Real kills are slow, so these run only when KILLS says how many to make at each delay.
const KILLS = Number(process.env.KILLS ?? 0);
test.skip(KILLS === 0, 'Set KILLS to run it.');
test.setTimeout(0);

async function addOlo(app: App) {
  await app.workerReady();
  await app.open('/party');
  await app.tap('Type someone in');
  await app.type('Name', 'Olo');
  await app.tap('Add');
  return (await app.stored('character'))[0].id;
}

test('how soon after its paint a step outlives a kill', async ({ launch }) => {
  let app = await launch();
  await addOlo(app);
  const rations = async () => Number((await app.stored('party'))[0].rations);
  const lost = new Map([0, 20, 50, 100, 250].map((delay) => [delay, 0]));
  for (let round = 0; round < KILLS; round++) {
    for (const [delay, count] of lost) {
      await app.workerReady();
      await app.open('/party');
      const [before, kill] = [await rations(), await killer(app)];
      await app.control('Rations in stock: more').evaluate((button: HTMLElement) => {
        button.click();
        return new Promise(requestAnimationFrame);
      });
      if (delay > 0) await setTimeout(delay);
      await kill();
      app = await launch();
      const after = await rations();
      expect([before, before + 1]).toContain(after);
      if (after === before) lost.set(delay, count + 1);
    }
    console.log(`Lost of ${round + 1}, by delay in ms:`, lost, `Load: ${loadavg()[0]}`);
  }
});

test('half-typed text outlives a kill, and never replaces what was saved after it', async ({ launch }) => {
  let app = await launch();
  const route = `/party/${await addOlo(app)}`;
  for (const [halfTyped, finished] of [['Owes the', 'Owes the miller'], ['Owes the miller a go']]) {
    await app.open(route);
    const kill = await killer(app);
    await app.box('Notes').fill(halfTyped);
    // Long enough for Chromium to write localStorage to disk.
    await setTimeout(12_000);
    if (finished) await app.type('Notes', finished);
    await app.saved();
    await kill();
    app = await (await launch()).open(route);
    await expect(app.box('Notes')).toHaveValue(finished ?? halfTyped);
    expect(await app.stored('character')).toMatchObject([{ notes: finished ?? halfTyped }]);
  }
});
