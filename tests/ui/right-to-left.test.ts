import { expect, test } from 'vitest';
import { isolateText } from '../../src/ui/right-to-left';

test.each([
  ['Olo: 3 HP 🐐', 'Olo: 3 HP 🐐'],
  ['דן: 3 HP', '[דן]: 3 HP'],
  ['ليلى and דן', '[ليلى] and [דן]'],
  ['עכו → יפו · 2 days', '[עכו] → [יפו] · 2 days'],
  ['יש לי 3 עזים, וחמור', '[יש לי 3 עזים, וחמור]'],
  ['\u202eOlo died', 'Olo died'],
  ['\u2067דן\u2069 died', '[דן] died'],
])('%s is shown as %s', (text, shown) => {
  expect(isolateText(text)).toBe(shown.replaceAll('[', '\u2067').replaceAll(']', '\u2069'));
});
