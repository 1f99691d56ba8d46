export interface ExamplePlace {
  name: string;
  type: 'region' | 'area' | 'steading' | 'site';
  /** The name of the place that it lies in. */
  within?: string;
  terrain: string;
  /** As the book writes them: "Resource (marble)". */
  tags: readonly string[];
  details?: string;
}

export interface ExampleAlmanac {
  page: number | string;
  /** The region comes first. */
  places: readonly [ExamplePlace, ...ExamplePlace[]];
  entries: readonly { sort: 'discovery' | 'danger'; name: string; text: string }[];
}

const SETTLED = ['Safe', 'Lawful', 'Civilized'];

const OTTHON: ExampleAlmanac = {
  page: 7,
  places: [
    { name: 'Otthon', type: 'region', terrain: 'Human Kingdom', tags: ['Unsafe', 'Lawful', 'Civilized'], details: 'Its name means “Home of the People”.' },
    { name: 'County Lazlo', type: 'area', within: 'Otthon', terrain: 'Farmland', tags: [...SETTLED, 'Resource (marble)'] },
    { name: 'Whitestone', type: 'steading', within: 'County Lazlo', terrain: 'Human Town', tags: SETTLED, details: 'Moderate, Growing, Guard, Religion (Tuzhela), Personage (Count Lazlo, High Priestess Antonia, Szabol the Smith), Enmity (Fenkin Village).' },
    { name: 'Whitestone Keep', type: 'site', within: 'Whitestone', terrain: 'Keep', tags: [...SETTLED, 'Defensible'] },
    { name: 'Church of Tuzhela', type: 'site', within: 'Whitestone', terrain: 'Temple', tags: [...SETTLED, 'Holy'], details: 'Hearth and home are in her care.' },
    { name: 'Heartwood', type: 'area', within: 'Otthon', terrain: 'Forest', tags: ['Unsafe', 'Neutral', 'Resource (game)', 'Property (Count Lazlo)'] },
    { name: 'The Fell-Fen', type: 'area', within: 'Otthon', terrain: 'Wetland', tags: ['Perilous', 'Neutral', 'Difficult', 'Contested (Count Lazlo/Chief Yellow Eye)'] },
    { name: 'Fenkin Village', type: 'steading', within: 'The Fell-Fen', terrain: 'Village', tags: ['Perilous', 'Neutral'], details: 'Poor, Steady, Watch, Religion (Vaank), Personage (Chief Yellow Eye, Swamp-Doctor Rillik), Enmity (Whitestone).' },
    { name: 'Shrine of Vaank', type: 'site', within: 'Fenkin Village', terrain: 'Shrine', tags: ['Neutral', 'Holy'], details: 'Vaank is the wetlands’ salamander god.' },
    { name: 'Bogbeast Burrow', type: 'site', within: 'The Fell-Fen', terrain: 'Lair', tags: ['Perilous', 'Neutral', 'Difficult'] },
  ],
  entries: [],
};

const CHALKWOOD_DOWNS: ExampleAlmanac = {
  page: 'pp. 8–9',
  places: [
    {
      name: 'Chalkwood Downs',
      type: 'region',
      terrain: 'Wooded Highland',
      tags: ['Temperate', 'Perilous', 'Neutral'],
      details: 'Harsh hills, where pale rock juts from yellow grass. A few thin trees with white leaves grip the stone with snaking roots. Spring brings yellow flowers, summer a blinding glare, fall a drift of black leaves, and winter a cutting wind that never drops.',
    },
  ],
  entries: [
    { sort: 'discovery', name: 'Skysplitter', text: 'Area: Perilous, Neutral. A freakish needle of rock, seen from afar and never as near as it looks. How do the locals explain its shape? What is clasped in its roots? What lives on top?' },
    { sort: 'discovery', name: 'Missionaries', text: 'Encounter: Good. Two priests and four holy warriors mean to found a shrine on Skysplitter.' },
    { sort: 'discovery', name: 'The Ribs', text: 'Site: Unsafe, Neutral. Rows of bowed white pillars, as if a giant beast lay half buried here.' },
    {
      sort: 'discovery',
      name: 'Delver’s Defile',
      text: 'Area: Perilous, Evil. A cleft fifty feet deep, with a dried corpse stuck midway and a glint in the stream, which flows out of caves. Enter them and roll +WIS. 10+: you reach a seam of precious metal, and must still get out. 7–9: a vile inhabitant or a lethal hazard, as the GM says.',
    },
    { sort: 'discovery', name: 'The Toothy Stair', text: 'Site: Perilous, Neutral. Knife-edged natural steps up a cliff. Easy in good boots, but a slip can maim.' },
    { sort: 'discovery', name: 'White Walker Den', text: 'Site: Perilous, Evil. Twin cave mouths above a wooded valley. Two mated White Walkers lie deep inside by day, and one hunts each night. Their trophies include the Seal of Sardoza.' },
    { sort: 'discovery', name: 'Seal of Sardoza', text: 'Treasure: 1 weight, 200 coins. A palm-wide disc of stone, showing a stag’s skull among thorns. Collectors, historians and Sardoza’s heirs would prize it.' },
    { sort: 'danger', name: 'Ghost Hollow', text: 'Site: Perilous. On mild winter and spring mornings, mist hides a lethal crack that could be jumped if seen. Cross then and roll +WIS. 10+: you spot it just in time. 7–9: you step in, with an instant to save yourself from whatever the GM has below.' },
    { sort: 'danger', name: 'Marrowsup', text: 'Monster: a horde of gray carrion birds that set on the wounded too. Its figures are among the monsters.' },
    { sort: 'danger', name: 'White Walker', text: 'Monster: a solitary, bone-pale giant that hunts by night. Its figures are among the monsters.' },
  ],
};

export const EXAMPLE_ALMANACS: readonly ExampleAlmanac[] = [OTTHON, CHALKWOOD_DOWNS];
