import { type Row, row, type Table } from '../../../engine/tables/table';

/** The blanks of a bond, which the rules fill with names. */
export const THEM = '[a villager]';
export const THIRD = '[another villager]';

type Detail = string | Pick<Row, 'text' | 'rolls'>;
const coins: Detail = { text: '{coins}', rolls: { coins: { dice: '1d4', title: 'Coins owed', unit: ['coin', 'coins'] } } };

const BONDS: [opening: string, details: Detail[]][] = [
  [`${THEM} has much to teach me about`, ['love', 'anger', 'food', 'coin', 'raising children', 'survival']],
  [`${THEM} insulted me by`, ['spitting on me', 'calling me names', 'insulting my mother', 'ignoring me']],
  [`${THEM} misunderstands me when I say that`, ['I hate them', 'I like them', 'they stink', 'they are the best among us']],
  [`${THEM} owes me`, ['their life', 'a favor', 'a kiss', 'a drink', coins, 'a child']],
  [`I am bound to ${THEM} because`, ['they are kin', 'I owe them my life', 'I have no other friends', 'I am their property']],
  [`I blame ${THEM} for`, ['losing that thing', 'getting me in trouble', 'my loss of faith', 'someone’s death']],
  [`I lied to ${THEM} about`, ['my feelings', 'where I hid that thing', 'my faith', 'my family']],
  [`I saved ${THEM} from`, ['drowning', 'drink', 'a life of crime', 'bodily harm']],
  [`I respect ${THEM} for`, ['listening to me', 'telling it like it is', 'their sacrifice', 'their discipline']],
  [`I stole that thing from ${THEM} to`, ['satisfy an urge', 'feed my family', 'sell it for profit', 'practice']],
  [`${THEM} and I seek knowledge about`, ['the wider world', 'beasts and monsters', 'the ways of the wild', 'arcane forces']],
  [`I trust ${THEM} because`, ['we have sworn an oath', 'they are kin', 'they are wise', 'I have no choice']],
  [`I will convince ${THEM} of the value of`, ['my faith', 'honor', 'power', 'coin', 'friendship', 'knowledge']],
  [`I will protect ${THEM} from`, ['the truth', 'dark magic', 'themself', 'the others']],
  [`I have much to teach ${THEM} about`, ['the gods', 'good', 'love', 'teamwork', 'the wild', 'the social order']],
  [`${THEM} must forget about`, ['their lost loved one', 'their mistakes', 'my mistakes', 'our past together']],
  [`${THEM} is destined for greatness, because`, ['the gods have told me so', 'they have that special glow', 'I say so', 'the rest of us are chumps']],
  [`I will learn ${THEM}’s secret about`, ['what they stole', 'where they’re really from', THIRD, 'me']],
  [`I do not trust ${THEM} because`, ['they smell', 'they think they’re better', 'they’re stupid', 'they’re just plain evil']],
  [`I will soothe ${THEM}’s concerns about`, [THIRD, 'their missing loved one', 'coin', 'our fate']],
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
