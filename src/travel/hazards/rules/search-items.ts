import { conditionStateText, conditionsOf, conditionTitle, Party } from '../../../characters';
import { recordKey, type SearchItem, type SearchSource } from '../../../engine';

const icon = 'gi:hazard-sign';

export const searchItems: SearchSource = (records) => [
  { title: 'Hazards', category: 'Lights, conditions and time', icon, sheet: ['hazards', '1'] },
  ...records.all(Party).flatMap(({ id }) =>
    conditionsOf(records, id).map(
      (condition): SearchItem => ({
        key: recordKey(condition),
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
