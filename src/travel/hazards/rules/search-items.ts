import {
  conditionStateText,
  conditionsOf,
  conditionTitle,
} from '../../../characters/conditions/rules/conditions';
import { Party } from '../../../characters/party/records';
import type { SearchItem, SearchSource } from '../../../engine/search-item';

const icon = 'gi:hazard-sign';

export const searchItems: SearchSource = (records) => [
  { title: 'Hazards', category: 'Lights, conditions and time', icon, sheet: ['hazards', '1'] },
  ...records.all(Party).flatMap(({ id }) =>
    conditionsOf(records, id).map(
      (condition): SearchItem => ({
        title: conditionTitle(records, condition),
        category: 'Condition',
        text: condition.note ?? conditionStateText(condition),
        icon,
        rank: 1,
        sheet: ['hazards', id],
      }),
    ),
  ),
];
