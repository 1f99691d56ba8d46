import { type App, expect, test } from '../support/app';

const KINDS = [
  'party',
  'character',
  'item',
  'villager-origin',
  'tarot-dungeon',
  'tarot-room',
  'tarot-passage',
];
const OLD_COPIES = 20;

/** Musters a party and deals a dungeon, and stores older copies of both. Gives the number of records in play. */
async function openLongCampaign(app: App) {
  await app.open('/muster');
  await app.tap(app.page.getByRole('button', { name: /^Muster/ }));
  await app.open('/deal');
  await app.tap('Deal');
  await expect(app.page).toHaveURL(/#\/tarot\//);
  await app.saved();
  const inPlay = await app.page.evaluate(
    ([kinds, copies]) =>
      new Promise<number>((resolve) => {
        indexedDB.open('rushlight').onsuccess = ({ target }) => {
          const tx = target.result.transaction('records', 'readwrite');
          const store = tx.objectStore('records');
          store.getAll().onsuccess = ({ target: { result } }) => {
            const copied = result.filter(({ kind }) => kinds.includes(kind));
            const ids = new RegExp(copied.map(({ id }) => id).join('|'), 'g');
            for (let copy = 0; copy < copies; copy++) {
              for (const record of JSON.parse(JSON.stringify(copied).replace(ids, `00000${copy}-$&`)))
                store.put(record.kind === 'character' ? { ...record, name: `Elder${copy}` } : record);
            }
            const { id, campaign } = copied.find(({ kind }) => kind === 'party');
            store.put({ id: 'active-party', kind: 'active-party', campaign, party: id });
            tx.oncomplete = () => resolve(result.length + 1);
          };
        };
      }),
    [KINDS, OLD_COPIES],
  );
  await app.page.waitForFunction(() => localStorage['rushlight:scopes']);
  return inPlay;
}

test('a start on the home or party screen reads what is in play, and search finds the rest', async ({
  app,
}) => {
  const inPlay = await openLongCampaign(app);
  await app.page.addInitScript(() => {
    window.read = new Set();
    for (const { prototype } of [IDBObjectStore, IDBIndex]) {
      const { getAll } = prototype;
      prototype.getAll = function (...given) {
        const request = getAll.apply(this, given);
        if ((this.objectStore ?? this).name === 'records')
          request.addEventListener('success', () => request.result.map(({ id }) => window.read.add(id)));
        return request;
      };
    }
    new MutationObserver(() => {
      window.sawEmpty ||= /No one has set out|Welcome to Rushlight/.test(document.body?.textContent);
    }).observe(document, { subtree: true, childList: true });
  });
  for (const [route, shown] of [
    ['/', /\d+ rooms/],
    ['/party', /rations/],
  ]) {
    await app.open(route);
    await app.reload();
    await expect(app.page.getByText(shown).first()).toBeVisible();
    await expect(app.page.locator('.loading')).toHaveCount(0);
    // Beyond what is in play: the record that names each old party and dungeon.
    expect(await app.page.evaluate('read.size')).toBeLessThanOrEqual(inPlay + 2 * OLD_COPIES);
    expect(await app.page.evaluate('sawEmpty')).toBe(false);
  }

  await app.open('/party?search=1');
  await app.box('Search for').fill('Elder7');
  await expect(app.top.getByText('Elder7').first()).toBeVisible();
});

test('a screen whose records cannot be read says so, and Reload brings it back', async ({ app }) => {
  await openLongCampaign(app);
  await app.open('/credits');
  await app.reload();
  await app.page.evaluate(() => {
    // The screen's error is meant, and would fail the test.
    console.error = () => {};
    IDBIndex.prototype.getAll = () => {
      throw new Error('No disk');
    };
  });
  await app.open('/party');
  await expect(app.page.getByText(/The cause: No disk/)).toBeVisible();
  await app.tap('Reload');
  await expect(app.page.getByText(/rations/).first()).toBeVisible();
});
