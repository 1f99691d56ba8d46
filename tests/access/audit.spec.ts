import { expect, test } from '../support/app';
import { audit } from './audit';
import { escapeFaults, watchFocus } from './keyboard';

// Each is put on a screen that passes: a button's words, its style, and what the audit must then say.
const PLANTED = [
  ['', 'width: 48px; height: 48px', /^320 dark: button-name/],
  ['Small', 'width: 60px; height: 40px', /^390 light: is under 44 px.*Small/],
  ['Wide', 'width: 340px; height: 48px', /^320 dark: scrolls sideways/],
  ['Pale', 'height: 48px; color: #ddd', /^390 light: color-contrast.*Pale/],
  ['Dim', 'height: 48px; color: #333', /^1280 dark: color-contrast.*Dim/],
  ['Ringless', 'height: 48px; outline: none', /has no focus ring/],
  ['Faint', 'height: 48px; outline-color: var(--line)', /has a faint focus ring/],
  ['Two short words', 'width: 150px; height: 48px; overflow: hidden', /^390 200%: is cut off.*Two/],
  ['Three more words', 'width: 150px; height: 48px', /^390 200%: spills its words.*Three/],
  ['Narrow', 'width: 48px; min-height: 48px', /^390 200%: is squeezed.*Narrow/],
  ['Lost', 'position: fixed; top: -99px; width: 99px; height: 48px', /is covered.*Lost/],
] as const;

test('the audit finds each sort of fault', async ({ app, page }) => {
  await watchFocus(page);
  await app.open('/journal');
  expect(await audit(page)).toEqual([]);
  await page.locator('main > .body').evaluate(
    (body, planted) => {
      for (const [textContent, cssText] of planted) {
        const button = Object.assign(document.createElement('button'), { textContent });
        button.style.cssText = cssText;
        body.prepend(button);
      }
      body.appendChild(new Option('Tap me')).addEventListener('click', () => {});
      body.querySelector('button').tabIndex = -1;
    },
    PLANTED.map(([words, style]) => [words, style]),
  );
  const found = await audit(page);
  for (const fault of [...PLANTED.map(([, , said]) => said), /takes only a pointer/, /takes no focus/])
    expect(found).toContainEqual(expect.stringMatching(fault));
});

test('the audit finds a sheet that keeps the focus, or stays open', async ({ app, page }) => {
  await watchFocus(page);
  await app.open('/journal');
  await app.tap('More');
  await app.control('Close').waitFor();
  expect(await escapeFaults(page)).toEqual([]);

  await app.tap('More');
  await page
    .locator('.tabs > button')
    .last()
    .evaluate((more) => more.addEventListener('focus', more.blur));
  expect(await escapeFaults(page)).toEqual(['“More” does not give focus back']);

  await app.tap('More');
  await page.locator('dialog').evaluate((sheet) => (sheet.onkeydown = (event) => event.preventDefault()));
  expect(await escapeFaults(page)).toEqual(['Escape does not close the sheet']);
});
