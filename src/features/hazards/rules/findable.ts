import type { Findable, Finder } from '../../../engine/findable';
import { Party } from '../../party/records';
import { conditionsOf, stateOf, titleOf } from './conditions';

const icon = 'gi:hazard-sign';

export const findable: Finder = (records) => [
  { title: 'Hazards', sort: 'Lights, conditions and time', icon, sheet: ['hazards', '1'] },
  ...records.all(Party).flatMap(({ id }) =>
    conditionsOf(records, id).map(
      (condition): Findable => ({
        title: titleOf(records, condition),
        sort: 'Condition',
        text: condition.note ?? stateOf(condition),
        icon,
        rank: 1,
        sheet: ['hazards', id],
      }),
    ),
  ),
];
