import { expect, test, vi } from 'vitest';
import { run } from '../../src/cli/run';

test('odds lists each total with its chance and the chance of at least that', async () => {
  const text = await run(['odds', '2d6']);
  expect(text).toMatch(/^ +10 +8\.3333% +16\.6667% +#{20}$/m);
  expect(text).toContain('2 to 12. Average 7.');
  expect(JSON.parse(await run(['odds', 'd2+1', '--json']))).toEqual([
    { total: 2, chance: 0.5 },
    { total: 3, chance: 0.5 },
  ]);
});

test('the cut-off is in the text, and beside the JSON', async () => {
  expect(await run(['odds', 'd6!'])).toContain('Cut off at 12 explosions');
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(JSON.parse(await run(['odds', 'd6!', '--json']))).toHaveLength(13 * 5);
  expect(said).toHaveBeenCalledWith(expect.stringContaining('Cut off at 12 explosions'));
  said.mockRestore();
});
