import { chromium, type Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { linkTo, pickOne, seededChance } from '../../src/engine';
import { buildApp } from '../support/builds';
import { launchOptions } from '../support/chromium';
import { Site } from '../support/site';
import { median, reportCost, roundCount } from './compare';
import { keystroke } from './keystroke';
import { stopwatch } from './stopwatch';

const NOTES = 2000;
const TWO_FRAMES = 2000 / 60;
const QUERIES = ['miller debt', 'owlbear', 'lantren'];
const WORDS =
  'the a of and under miller debt owes lantern ferry cellar priest silver wolves bridge oath widow smoke barrow rumor key tower marsh coins stranger harvest'.split(
    ' ',
  );

/** Each has 60 words, some Markdown, dice and a link. */
function noteTexts() {
  const chance = seededChance('notes');
  const words = (count) => Array.from({ length: count }, () => pickOne(chance, WORDS)).join(' ');
  const link = linkTo({ key: 'monster:Owlbear', name: 'Owlbear' });
  return Array.from({ length: NOTES }, () => `**${words(3)}** ${words(37)} ${link}\n- 2d6 ${words(18)}`);
}

async function storeNotes(page: Page, url: string) {
  await page.goto(`${url}#/journal`);
  await page.getByRole('textbox', { name: 'New note' }).fill('First');
  await page.getByRole('button', { name: 'Add note' }).click();
  await page.evaluate('whenFinished()');
  await page.evaluate(async (texts) => {
    const done = (request: IDBRequest) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const store = (await done(indexedDB.open('rushlight')))
      .transaction('records', 'readwrite')
      .objectStore('records');
    const first = (await done(store.getAll())).find(({ kind }) => kind === 'note');
    for (const [at, text] of texts.entries()) store.put({ ...first, id: `${first.id}${at || ''}`, text });
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
  }, noteTexts());
}

test('search over 2,000 notes', async () => {
  const site = await new Site('/', buildApp()).start();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.addInitScript(stopwatch);
    await storeNotes(page, site.url);
    await page.goto(`${site.url}#/?search=1`);
    await page.reload();
    const box = page.getByRole('textbox', { name: 'Search for' });
    const times: number[] = [];
    for (let round = 0; round < roundCount(3); round++) {
      for (const query of QUERIES) {
        await box.fill('');
        await box.focus();
        await page.evaluate('whenFinished()');
        for (const key of query) {
          const ms = await keystroke(page, key);
          // A space leaves the list as it was.
          if (key !== ' ') times.push(ms);
        }
        const count = await page.getByText(/^[\d,]+ matches$/).textContent();
        expect(Number(count.replace(/\D/g, ''))).toBeGreaterThan(NOTES / 2);
      }
    }
    const [first, ...later] = times;
    reportCost('A keystroke in search, median, against two frames', median(later), TWO_FRAMES, { target: 1 });
    reportCost('The slowest of those keystrokes', Math.max(...later), TWO_FRAMES);
    reportCost('The first keystroke after a start', first, TWO_FRAMES, { target: 1 });
  } finally {
    await browser.close();
    await site.stop();
  }
});
