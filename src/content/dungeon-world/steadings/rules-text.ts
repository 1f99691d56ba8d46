import type { RulesText } from '../../../engine/rules-text';
import { capitalised } from '../../../engine/words';
import { SCALES, type Scale } from '../../perilous-wilds/fates/steading-tags';
import { STEPS, TAGS } from './tags';

const glossary = (title: string, entries: unknown[][]): RulesText => ({ part: 'glossary', book: 'dw', page: 'The World', title, entries: Object.fromEntries(entries) });

export const rulesText: RulesText[] = [
  ...Object.entries(STEPS).map(([scale, means]) =>
    glossary(
      capitalised(scale),
      means.map((text, step) => [SCALES[scale as Scale][step], text]),
    ),
  ),
  glossary(
    'Steading tags',
    Object.entries(TAGS).map(([name, [means]]) => [name, means]),
  ),
  { part: 'rulings', title: 'Steadings', book: 'house', page: 'Steadings', entries: { Oaths: 'An Oath runs from its holder to the steading named, which is owed fealty.', Features: 'A rolled feature waits for the GM’s word, unless links on the map meet its condition.' } },
  {
    part: 'rulings',
    title: 'Updating the world',
    book: 'house',
    page: 'Steadings',
    entries: { Profit: 'Dirt counts 1 and Rich 5, against a steading’s unblocked Trade tags.', Sieges: 'A siege lasts until the GM ends it. The attacker’s Defenses then come back.', Clash: 'Higher Defenses have the advantage, unless the GM says otherwise.' },
  },
];
