import { joinParts, recordKey, type SearchItem, type SearchSource } from '../../../engine';
import { Danger, Front } from '../records';
import { castOf } from './cast';
import { dangerSummary, doomText } from './dangers';
import { frontPath, frontTypeText, stakeLines } from './fronts';
import { portentLines } from './portents';

export const searchItems: SearchSource = (records) =>
  records.all(Front).flatMap((front): SearchItem[] => {
    const item = (record: Front | Danger, category: string, text: string): SearchItem => ({
      key: recordKey(record),
      title: record.name,
      category,
      text: joinParts(text, record.notes),
      icon: 'gi:raven',
      linkable: record === front,
      preview: { text, note: record.notes },
      to: frontPath(front),
    });
    const dangers = records.where(Danger, 'front', front.id);
    const summary = joinParts(
      ...dangers.map(({ name }) => name),
      ...portentLines(records, { front: front.id }),
      front.doom,
      ...stakeLines(records, front.id),
      ...castOf(records, front.id).map(({ name }) => name),
    );
    return [
      item(front, frontTypeText(front), summary),
      ...dangers.map((danger) => {
        const portents = portentLines(records, { front: front.id, danger: danger.id });
        return item(
          danger,
          `Danger of ${front.name}`,
          joinParts(dangerSummary(danger), ...portents, doomText(danger)),
        );
      }),
    ];
  });
