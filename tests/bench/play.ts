import { mediansInTurns } from './compare';
import type { Phone } from './phone';

export const STARTS = [
  { name: 'start to the home screen', route: '/' },
  { name: 'start to the party', route: '/party' },
];

/** A tap that changes the campaign is undone, so that each one meets the same state. */
export const TAPS = [
  { name: 'tap: a roll', route: '/dice', control: 'Roll', undo: false },
  { name: 'tap: a wound', route: '/party', control: /^Wound .* of 99 HP/ },
  { name: 'tap: a chase turn', route: '/chase', control: /^Run to/ },
  { name: 'tap: muster 16', route: '/muster', control: 'Muster' },
  { name: 'tap: deal 21 rooms', route: '/deal', choose: '21 rooms', control: 'Deal' },
];

/** The median milliseconds of a start, on each phone. */
export function timeStarts(phones: Phone[], route: string) {
  const start = (phone: Phone) => () => phone.start(route).finally(() => phone.closeTab());
  // Chromium caches compiled script over the first two starts.
  return mediansInTurns(phones.map(start), { rounds: 7, warmUp: 2 });
}

/** The median milliseconds of a tap, on each phone. */
export async function timeTaps(phones: Phone[], { route, choose, control, undo = true }) {
  for (const phone of phones) {
    await phone.open(route);
    if (choose) await phone.control(choose).tap();
    await phone.finished();
  }
  const tap = (phone: Phone) => async () => {
    const ms = await phone.tap(control);
    if (undo) {
      await phone.control(/^Undo: /).tap();
      await phone.visit(route);
    }
    return ms;
  };
  return mediansInTurns(phones.map(tap), { rounds: 9, warmUp: 2 });
}
