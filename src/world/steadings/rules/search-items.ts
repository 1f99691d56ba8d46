import { recordKey, type SearchSource } from '../../../engine';
import { Steading } from '../records';
import { steadingName, steadingSummary } from './steadings';

/** The place is found by its name; this finds it by its tags. */
export const searchItems: SearchSource = (records) =>
  records.all(Steading).map((steading) => ({
    key: recordKey(steading),
    title: steadingName(records, steading.id),
    category: 'Steading’s tags',
    text: steadingSummary(records, steading),
    icon: 'gi:village',
    rank: 2,
    to: `/world/place/${steading.place}`,
  }));
