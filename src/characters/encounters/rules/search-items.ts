import { joinParts, type SearchSource } from '../../../engine';
import { Encounter } from '../records';
import { encounterDetail, encounterTitle } from './describe';

export const searchItems: SearchSource = (records) =>
  records.all(Encounter).map((encounter) => ({
    title: encounterTitle(records, encounter),
    category: 'Encounter',
    text: joinParts(encounterDetail(records, encounter), encounter.notes),
    icon: 'gi:crossed-swords',
    linkable: true,
    sheet: ['encounter', encounter.id],
  }));
