import { type Effect, MISS, type Move } from '../../../engine';

const shared = { book: 'wilds', page: 20, group: 'Follower moves' } as const;

const loseLoyalty: Effect[] = [{ does: 'loyalty', by: -1 }];

export const RECRUIT: Move = {
  ...shared,
  page: 19,
  id: 'wilds/recruit',
  name: 'Recruit',
  text: 'Say what you offer, and whether you seek a group or one skilled hand. If such help can be had here, roll, with +1 for a good local reputation.',
  roll: [],
  at: '/followers?recruit=1',
  outcomes: { hit: { text: 'You can hire them.' }, partial: { text: 'The GM picks one.', pick: 1 }, miss: { text: 'Nobody comes. Mark XP.' } },
  options: ['They want better pay.', 'Nobody here suits, but you hear of someone elsewhere.', 'They need something first, such as leave or a favor.', 'They are plainly not ideal: ask the GM how.'],
};

export const ORDER_FOLLOWER: Move = {
  ...shared,
  id: 'wilds/order-follower',
  name: 'Order Follower',
  text: 'To have a follower do what is dangerous, degrading or against their Instinct, roll +Loyalty.',
  roll: [],
  adds: 'Loyalty',
  unmodified: true,
  at: '/followers',
  outcomes: { hit: { text: 'They obey at once.' }, partial: { text: 'They obey, but the GM picks one.', pick: 1, effects: loseLoyalty }, miss: { ...MISS, effects: loseLoyalty } },
  options: ['They lose 1 Loyalty.', 'They grumble, now or later, and want something for it.', 'Care, sloth or fear makes them slow about it.'],
};

export const DO_THEIR_THING: Move = {
  ...shared,
  id: 'wilds/do-their-thing',
  name: 'Do Their Thing',
  text: 'When a follower takes a risk that their tags or moves cover, roll +Quality. Outside those, or acting alone, the GM says how it goes.',
  roll: [],
  adds: 'Quality',
  at: '/followers',
  outcomes: { hit: { text: 'It goes as well as could be hoped.' }, partial: { text: 'It is done, with a cost, consequence or limit that the GM names.' } },
};

export const CALL_FOR_ASSISTANCE: Move = {
  ...shared,
  id: 'wilds/call-for-assistance',
  name: 'Call for Assistance',
  at: '/followers',
  text: 'A follower’s help gives +1 to your roll, and they share the risk. On Hack and Slash or Volley, roll both damage dice, keep the higher and add your bonuses. On Defend, you may spend 1 hold to redirect an attack onto them.',
};

export const WATCH_THEM_GO: Move = {
  ...shared,
  id: 'wilds/watch-them-go',
  name: 'Watch Them Go',
  at: '/followers',
  text: 'At −3 Loyalty, a follower deserts or betrays you as soon as they can.',
};

export const moves: Move[] = [RECRUIT, ORDER_FOLLOWER, DO_THEIR_THING, CALL_FOR_ASSISTANCE, { ...shared, id: 'wilds/pay-up', name: 'Pay Up', at: '/followers', text: 'Meeting a follower’s Cost gives +1 Loyalty, up to +3. It works again only once you have both Made Camp.' }, WATCH_THEM_GO];
