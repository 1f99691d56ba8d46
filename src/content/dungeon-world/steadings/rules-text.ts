import { capitalised, type RulesText } from '../../../engine';
import { SCALES, type Scale } from '../../perilous-wilds/fates/steading-tags';
import { SCALE_MEANINGS, STEADING_TAGS } from './tags';

const glossary = (title: string, entries: unknown[][]): RulesText => ({ part: 'glossary', book: 'dw', page: 'The World', title, entries: Object.fromEntries(entries) });

export const rulesText: RulesText[] = [
  glossary('Steadings', [
    ['Village', 'The smallest steading: off the main roads, beside some resource, and short of coin.'],
    ['Town', 'About a hundred people around a mill, inn or trading post. It sells the basics.'],
    ['Keep', 'A frontier stronghold of 100 to 1,000, with arms and armor but little else to spare.'],
    ['City', 'The largest steading: many peoples, crafted goods and stranger wares, fed by nearby villages.'],
    ['Prosperity', 'What a steading has for sale, from Dirt to Rich. +Prosperity and −Prosperity move it one step.'],
    ['Population', 'How full a steading is for its size, from Exodus to Booming.'],
    ['Defenses', 'Who guards a steading, from None to Legion.'],
  ]),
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
