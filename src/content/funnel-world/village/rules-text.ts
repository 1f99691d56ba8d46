import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [{ part: 'rulings', title: 'The home village', book: 'funnel', page: 17, entries: { 'The village’s Oath': 'Optional, unless its extra tag gives one.', 'Home and workplace': 'On a generated map, a villager works where they live.' } }];
