import { type Row, row, type Table } from '../../../engine';

/** The blanks of a bond, which the rules fill with names. */
export const FIRST_BLANK = '[a villager]';
export const SECOND_BLANK = '[another villager]';

type Detail = string | Pick<Row, 'text' | 'rolls'>;
const coins: Detail = { text: '{coins}', rolls: { coins: { dice: '1d4', title: 'Coins owed', unit: ['coin', 'coins'] } } };

const BONDS: [opening: string, details: Detail[]][] = [
  [`${FIRST_BLANK} has much to teach me about`, ['love', 'anger', 'food', 'coin', 'raising children', 'survival']],
  [`${FIRST_BLANK} insulted me by`, ['spitting on me', 'calling me names', 'insulting my mother', 'ignoring me']],
  [`${FIRST_BLANK} misunderstands me when I say that`, ['I hate them', 'I like them', 'they stink', 'they are the best among us']],
  [`${FIRST_BLANK} owes me`, ['their life', 'a favor', 'a kiss', 'a drink', coins, 'a child']],
  [`I am bound to ${FIRST_BLANK} because`, ['they are kin', 'I owe them my life', 'I have no other friends', 'I am their property']],
  [`I blame ${FIRST_BLANK} for`, ['losing that thing', 'getting me in trouble', 'my loss of faith', 'someone’s death']],
  [`I lied to ${FIRST_BLANK} about`, ['my feelings', 'where I hid that thing', 'my faith', 'my family']],
  [`I saved ${FIRST_BLANK} from`, ['drowning', 'drink', 'a life of crime', 'bodily harm']],
  [`I respect ${FIRST_BLANK} for`, ['listening to me', 'telling it like it is', 'their sacrifice', 'their discipline']],
  [`I stole that thing from ${FIRST_BLANK} to`, ['satisfy an urge', 'feed my family', 'sell it for profit', 'practice']],
  [`${FIRST_BLANK} and I seek knowledge about`, ['the wider world', 'beasts and monsters', 'the ways of the wild', 'arcane forces']],
  [`I trust ${FIRST_BLANK} because`, ['we have sworn an oath', 'they are kin', 'they are wise', 'I have no choice']],
  [`I will convince ${FIRST_BLANK} of the value of`, ['my faith', 'honor', 'power', 'coin', 'friendship', 'knowledge']],
  [`I will protect ${FIRST_BLANK} from`, ['the truth', 'dark magic', 'themself', 'the others']],
  [`I have much to teach ${FIRST_BLANK} about`, ['the gods', 'good', 'love', 'teamwork', 'the wild', 'the social order']],
  [`${FIRST_BLANK} must forget about`, ['their lost loved one', 'their mistakes', 'my mistakes', 'our past together']],
  [`${FIRST_BLANK} is destined for greatness, because`, ['the gods have told me so', 'they have that special glow', 'I say so', 'the rest of us are chumps']],
  [`I will learn ${FIRST_BLANK}’s secret about`, ['what they stole', 'where they’re really from', SECOND_BLANK, 'me']],
  [`I do not trust ${FIRST_BLANK} because`, ['they smell', 'they think they’re better', 'they’re stupid', 'they’re just plain evil']],
  [`I will soothe ${FIRST_BLANK}’s concerns about`, [SECOND_BLANK, 'their missing loved one', 'coin', 'our fate']],
];

const SOURCE = { book: 'funnel', page: 16 } as const;

export const BOND_DETAILS: Table[] = BONDS.map(([, details], index) => ({
  ...SOURCE,
  id: `funnel/bond/${index + 1}`,
  title: `Detail of bond ${index + 1}`,
  dice: `1d${details.length}`,
  rows: details.map((detail, at) => (typeof detail === 'string' ? row(at + 1, detail) : row(at + 1, detail.text, { rolls: detail.rolls }))),
}));

export const BOND: Table = {
  ...SOURCE,
  id: 'funnel/bond',
  title: 'Bond',
  dice: '1d20',
  rows: BONDS.map(([opening], index) => row(index + 1, `${opening} {detail}.`, { rolls: { detail: { table: `funnel/bond/${index + 1}`, title: 'Detail' } } })),
};
