/** Starting moves that depend on each other are one multiclass choice: the key, which brings the others. */
export const MOVES_TAKEN_TOGETHER: Readonly<Record<string, readonly string[]>> = {
  'dw/cleric-cast-a-spell': ['dw/cleric-commune', 'dw/cleric-deity'],
  'dw/cleric-divine-guidance': ['dw/cleric-deity'],
  'dw/druid-shapeshifter': ['dw/druid-born-of-the-soil', 'dw/druid-studied-essence'],
  'dw/druid-spirit-tongue': ['dw/druid-born-of-the-soil'],
  'dw/ranger-animal-companion': ['dw/ranger-command'],
  'dw/wizard-cast-a-spell': ['dw/wizard-spellbook', 'dw/wizard-prepare-spells'],
};
