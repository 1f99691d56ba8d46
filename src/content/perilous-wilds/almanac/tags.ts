/** A place has at most one tag of each of these sets. */
export const TAG_SETS = {
  Climate: ['Frigid', 'Temperate', 'Torrid'],
  'Danger level': ['Safe', 'Unsafe', 'Perilous'],
  Alignment: ['Good', 'Lawful', 'Neutral', 'Chaotic', 'Evil'],
};

export const OTHER_TAGS: string[] = 'Barren Blighted Civilized Contested Defensible Difficult Enchanted Holy Unholy Property Resource'.split(' ');

/** What the tags that take an argument ask for. */
export const TAG_QUESTIONS: ReadonlyMap<string, string> = new Map([
  ['Contested', 'Contested by'],
  ['Property', 'Property of'],
  ['Resource', 'Which resource'],
]);

export const ENTRY_TYPE_NAMES = { discovery: ['Discovery', 'Discoveries'], danger: ['Danger', 'Dangers'] } as const;
