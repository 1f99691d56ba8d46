import { expect, test } from 'vitest';
import { scriptedChance } from '../../../src/engine/chance';
import { BLANK_SETUP, runnersFrom, startChase } from '../../../src/travel/chase/rules/setup';
import { testBonus } from '../../../src/travel/chase/rules/test';
import { takeTurn } from '../../../src/travel/chase/rules/turn';
import { TestParty } from '../../characters/party/test-party';
import { pursuer } from './course';

test('a button shows what the roll adds, with a debility, forward and ongoing', () => {
  const band = new TestParty();
  band.join('Olo', { dex: 16, shaky: true, forward: 1, ongoing: 1 });
  const [olo] = runnersFrom(band, band.party);
  const entrants = [{ ...olo, side: 'quarry' }, pursuer('Wolf', 99, 0)];
  const { chase } = band.act(startChase, { ...BLANK_SETUP, entrants });
  expect(testBonus(band, olo.character, 'dex')).toBe(2 - 1 + 1 + 1);
  const attempt = { maneuver: 'sprint', test: 'dex' };
  expect(band.act(takeTurn, { chase, attempt }, scriptedChance([2, 2])).text).toContain('Olo +DEX: 7,');
});
