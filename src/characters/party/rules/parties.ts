import type { Draft, Records } from '../../../engine';
import { ActiveParty, Character, Party } from '../records';

export function activeParty(records: Records): Party | undefined {
  return records.find(Party, records.one(ActiveParty).party) ?? records.all(Party)[0];
}

/** The active party, created now if the campaign has none. */
export function ensureParty(draft: Draft): Party {
  return activeParty(draft) ?? draft.add(Party, { name: 'The party', rations: 0 });
}

export function charactersIn(records: Records, party: string): Character[] {
  return records.where(Character, 'party', party);
}

export function livingCharactersIn(records: Records, party: string): Character[] {
  return charactersIn(records, party).filter(({ death }) => death === undefined);
}

/** The living characters of the active party. */
export function activeCharacters(records: Records): Character[] {
  return livingCharactersIn(records, activeParty(records)?.id ?? '');
}
