import { capitalised, type RulesText } from '../../../engine';
import { SCALES, type Scale } from '../../perilous-wilds/fates/steading-tags';
import { SCALE_MEANINGS, STEADING_TAGS } from './tags';

const glossary = (title: string, entries: unknown[][]): RulesText => ({ part: 'glossary', book: 'dw', page: 'The World', title, entries: Object.fromEntries(entries) });

export const rulesText: RulesText[] = [
  ...Object.entries(SCALE_MEANINGS).map(([scale, means]) =>
    glossary(
      capitalised(scale),
      means.map((text, step) => [SCALES[scale as Scale][step], text]),
    ),
  ),
  glossary(
    'Steading tags',
    Object.entries(STEADING_TAGS).map(([name, [means]]) => [name, means]),
  ),
];
