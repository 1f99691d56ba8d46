import { defineKind, field } from '../../../engine';

/** What a dungeon or realm from another device became here, so that it is known if it comes again. */
export const Receipt = defineKind(
  'gift-receipt',
  { digest: field.ref, became: field.ref },
  {
    noun: ['gift received', 'gifts received'],
    owner: { became: ['depths', 'tarot-dungeon', 'tarot-realm'] },
  },
);
