import { joinParts, recordKey, type SearchSource } from '../../../engine';
import { Handout } from '../records';
import { HANDOUT_ICON, handoutRoute, handoutTitle } from './handouts';

export const searchItems: SearchSource = (records) =>
  records.all(Handout).map((handout) => ({
    key: recordKey(handout),
    title: handoutTitle(handout),
    category: 'Handout',
    text: joinParts(handout.text, handout.notes),
    linkable: true,
    icon: HANDOUT_ICON,
    to: handoutRoute(handout.id),
  }));
