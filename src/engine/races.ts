export const RACES = ['human', 'dwarf', 'elf', 'halfling'] as const;
export type Race = (typeof RACES)[number];
