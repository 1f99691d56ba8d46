import { joinParts, recordKey, type SearchItem, type SearchSource } from '../../../engine';
import { Person } from '../records';
import { personPath, personSummary } from './people';
import { tieLines } from './ties';

export const searchItems: SearchSource = (records) =>
  records.all(Person).map((person): SearchItem => {
    const { id, name, traits, instinct, knack, notes } = person;
    const text = joinParts(
      personSummary(records, person),
      traits,
      instinct && `Instinct: ${instinct}`,
      knack && `Knack: ${knack}`,
    );
    const ties = tieLines(records, id);
    return {
      key: recordKey(person),
      title: name,
      category: 'Person',
      text: joinParts(text, ...ties, notes),
      icon: 'gi:cowled',
      rank: 0,
      linkable: true,
      preview: { text, note: [...ties, notes].filter(Boolean).join('\n\n') },
      to: personPath(person),
    };
  });
