export interface CompanionStats {
  ferocity: number;
  cunning: number;
  armor: number;
  instinct: number;
}

/** One thing that a move has its owner choose or write. */
export interface ChoiceField {
  /** Stored, so never renamed. */
  id: string;
  label: string;
  /** Absent for one that is typed. */
  options?: readonly string[];
  /** What an option does. */
  hints?: Readonly<Record<string, string>>;
  /** For a typed one: what may be rolled for it. */
  examples?: readonly string[];
  /** How many options are taken: 1, unless this or one of the companion's numbers says otherwise. */
  picks?: number | keyof CompanionStats;
  /** Each of these moves adds one pick. */
  moreWith?: readonly string[];
  /** It is asked only of someone with one of these moves. */
  needsMove?: readonly string[];
  /** It is asked only once this option of that field is taken. */
  needsPick?: readonly [field: string, option: string];
  /** It may stay open, and is never rolled. */
  optional?: true;
}

export interface ChoiceGroup {
  title: string;
  /** Any of these brings it. */
  moves: readonly string[];
  fields: readonly ChoiceField[];
}

export interface Enhancement {
  text: string;
  damage?: number;
  weight?: number;
  tags?: readonly string[];
}

export const SIGNATURE_WEAPON_WEIGHT = 2;

export const ENHANCEMENTS: Readonly<Record<string, Enhancement>> = {
  'Hooks and spikes': { text: '+1 damage, +1 weight', damage: 1, weight: 1 },
  Sharp: { text: '+2 piercing', tags: ['2 piercing'] },
  'Perfectly weighted': { text: 'precise', tags: ['precise'] },
  'Serrated edges': { text: '+1 damage', damage: 1 },
  Glows: { text: 'near one type of creature', tags: ['glows'] },
  Huge: { text: 'messy, forceful', tags: ['messy', 'forceful'] },
  Versatile: { text: 'a second range' },
  'Well-crafted': { text: '−1 weight', weight: -1 },
};

export const COMPANION_BASES: Readonly<Record<string, CompanionStats>> = {
  'Ferocity +2, Cunning +1, 1 Armor, Instinct +1': { ferocity: 2, cunning: 1, armor: 1, instinct: 1 },
  'Ferocity +2, Cunning +2, 0 Armor, Instinct +1': { ferocity: 2, cunning: 2, armor: 0, instinct: 1 },
  'Ferocity +1, Cunning +2, 1 Armor, Instinct +1': { ferocity: 1, cunning: 2, armor: 1, instinct: 1 },
  'Ferocity +3, Cunning +1, 1 Armor, Instinct +2': { ferocity: 3, cunning: 1, armor: 1, instinct: 2 },
};

export const FREEDOM_FROM_HUNGER = 'No hunger, thirst or sleep';

const RANGES = ['Hand', 'Close', 'Reach'];
const hinted = (hints: Record<string, string>): Pick<ChoiceField, 'options' | 'hints'> => ({ options: Object.keys(hints), hints });
const POISONS = hinted({
  'Oil of Tagit': 'applied: a light sleep',
  Bloodweed: 'touch: −1d4 ongoing to their damage until cured',
  Goldenroot: 'applied: they trust the next creature seen, until proved wrong',
  'Serpent’s Tears': 'touch: damage to them is the better of two rolls',
});

/** The examples for a companion's name, and the list of the elf's weapons, are our own. */
export const CHOICE_GROUPS: readonly ChoiceGroup[] = [
  {
    title: 'Bardic Lore',
    moves: ['dw/bard-bardic-lore'],
    fields: [{ id: 'lore', label: 'Area of expertise', options: ['Spells and Magicks', 'The Dead and Undead', 'Grand Histories of the Known World', 'A Bestiary of Creatures Unusual', 'The Planar Spheres', 'Legends of Heroes Past', 'Gods and Their Servants'] }],
  },
  {
    title: 'Deity',
    moves: ['dw/cleric-deity', 'dw/paladin-divine-favor', 'dw/ranger-god-amidst-the-wastes'],
    fields: [
      { id: 'deity', label: 'Deity’s name', examples: ['Helferth', 'Sucellus', 'Zorica', 'Krugon the Bleak'] },
      { id: 'domain', label: 'Domain', needsMove: ['dw/cleric-deity'], options: ['Healing and Restoration', 'Bloody Conquest', 'Civilization', 'Knowledge and Hidden Things', 'The Downtrodden and Forgotten', 'What Lies Beneath'] },
      { id: 'petition', label: 'Precept and Petition', needsMove: ['dw/cleric-deity'], ...hinted({ Suffering: 'pain is holy', 'Gaining Secrets': 'a closed cult', Offering: 'rites of sacrifice', 'Personal Victory': 'trial by combat' }) },
      { id: 'apotheosis', label: 'Divine feature', needsMove: ['dw/cleric-apotheosis'] },
    ],
  },
  {
    title: 'Land and tell',
    moves: ['dw/druid-born-of-the-soil'],
    fields: [
      {
        id: 'land',
        label: 'Land',
        moreWith: ['dw/druid-the-druid-sleep'],
        options: ['The Great Forests', 'The Whispering Plains', 'The Vast Desert', 'The Stinking Mire', 'The River Delta', 'The Depths of the Earth', 'The Sapphire Islands', 'The Open Sea', 'The Towering Mountains', 'The Frozen North', 'The Blasted Wasteland'],
      },
      { id: 'tell', label: 'Tell', examples: ['Antlers', 'Leopard’s spots', 'Leafy hair', 'Crystal eyes'] },
    ],
  },
  { title: 'Studied Essence', moves: ['dw/druid-studied-essence'], fields: [{ id: 'essences', label: 'Species studied', optional: true }] },
  {
    title: 'Signature Weapon',
    moves: ['dw/fighter-signature-weapon'],
    fields: [
      { id: 'weapon-base', label: 'Base', options: ['Sword', 'Axe', 'Hammer', 'Spear', 'Flail', 'Fists'] },
      { id: 'weapon-range', label: 'Range', options: RANGES },
      { id: 'weapon-enhancements', label: 'Enhancements', picks: 2, moreWith: ['dw/fighter-improved-weapon'], ...hinted(Object.fromEntries(Object.entries(ENHANCEMENTS).map(([name, { text }]) => [name, text]))) },
      { id: 'weapon-second-range', label: 'Second range', options: RANGES, needsPick: ['weapon-enhancements', 'Versatile'] },
      { id: 'weapon-glow', label: 'Glows near', examples: ['Undead', 'Goblins', 'Demons'], needsPick: ['weapon-enhancements', 'Glows'] },
      { id: 'weapon-look', label: 'Weapon’s look', options: ['Ancient', 'Unblemished', 'Ornate', 'Blood-stained', 'Sinister'] },
      { id: 'weapon-powers', label: 'Grafted powers', needsMove: ['dw/fighter-blacksmith'], optional: true },
    ],
  },
  { title: 'Elf’s weapon', moves: ['dw/fighter-elf'], fields: [{ id: 'elf-weapon', label: 'Always precise', options: ['Sword', 'Axe', 'Hammer', 'Spear', 'Flail', 'Mace', 'Dagger', 'Staff', 'Halberd', 'Fists'] }] },
  {
    title: 'Quest',
    moves: ['dw/paladin-quest'],
    fields: [
      { id: 'quest', label: 'Mission', optional: true, ...hinted({ Slay: 'a great blight', Defend: 'someone from wrongs', Discover: 'a truth' }) },
      { id: 'quest-aim', label: 'Whom or what', optional: true },
      { id: 'boons', label: 'Boons', optional: true, picks: 2, moreWith: ['dw/paladin-perfect-knight'], options: ['Sense of direction', 'Invulnerability', 'Mark of divine authority', 'Senses that pierce lies', 'Voice beyond language', FREEDOM_FROM_HUNGER] },
      { id: 'boon-direction', label: 'Sense of direction to', optional: true, needsPick: ['boons', 'Sense of direction'] },
      { id: 'boon-invulnerability', label: 'Invulnerable to', optional: true, needsPick: ['boons', 'Invulnerability'] },
      {
        id: 'vows',
        label: 'Vows, set by the GM',
        optional: true,
        picks: 6,
        ...hinted({ Honor: 'no cowardly tactics or tricks', Temperance: 'no excess of food, drink or flesh', Piety: 'holy services every day', Valor: 'let no evil creature live', Truth: 'no lies', Hospitality: 'comfort anyone in need' }),
      },
    ],
  },
  {
    title: 'Animal Companion',
    moves: ['dw/ranger-animal-companion'],
    fields: [
      { id: 'companion-name', label: 'Companion’s name', examples: ['Ash', 'Burr', 'Fang', 'Moss', 'Tansy'] },
      { id: 'companion-species', label: 'Species', options: ['Wolf', 'Cougar', 'Bear', 'Eagle', 'Dog', 'Hawk', 'Cat', 'Owl', 'Pigeon', 'Rat', 'Mule'] },
      { id: 'companion-monster', label: 'What monster it is', needsMove: ['dw/ranger-unnatural-ally'] },
      { id: 'companion-base', label: 'Base', options: Object.keys(COMPANION_BASES) },
      { id: 'companion-strengths', label: 'Strengths', picks: 'ferocity', options: ['Fast', 'Burly', 'Huge', 'Calm', 'Adaptable', 'Quick reflexes', 'Tireless', 'Camouflage', 'Ferocious', 'Intimidating', 'Keen senses', 'Stealthy'] },
      { id: 'companion-trainings', label: 'Trainings, besides fighting humanoids', picks: 'cunning', moreWith: ['dw/ranger-well-trained', 'dw/ranger-unnatural-ally'], options: ['Hunt', 'Search', 'Scout', 'Guard', 'Fight monsters', 'Perform', 'Labor', 'Travel'] },
      { id: 'companion-weaknesses', label: 'Weaknesses', picks: 'instinct', options: ['Flighty', 'Savage', 'Slow', 'Broken', 'Frightening', 'Forgetful', 'Stubborn', 'Lame'] },
      { id: 'companion-hurt', label: 'Man’s Best Friend', optional: true, needsMove: ['dw/ranger-mans-best-friend'], ...hinted({ 'Took a blow': 'ferocity 0 until you rest together' }) },
    ],
  },
  {
    title: 'Poisons',
    moves: ['dw/thief-poisoner', 'dw/thief-poison-master', 'dw/thief-brewer', 'dw/thief-alchemist'],
    fields: [
      { id: 'poison', label: 'Mastered poison', needsMove: ['dw/thief-poisoner'], ...POISONS },
      { id: 'poisons-used', label: 'Poisons used before', optional: true, picks: 4, needsMove: ['dw/thief-poison-master', 'dw/thief-brewer', 'dw/thief-alchemist'], ...POISONS },
    ],
  },
];
