/** One answer in the Monster Maker, and what it adds. */
export interface Option {
  /** Permanent: saved monsters hold it. */
  id: string;
  label: string;
  /** Choosing it drops any other of the same set. */
  set?: string;
  die?: number;
  /** Die sizes up or down. */
  steps?: number;
  /** The better (1) or worse (−1) of two damage rolls. */
  edge?: number;
  damage?: number;
  piercing?: number;
  hp?: number;
  armor?: number;
  tag?: string;
  attackTags?: readonly string[];
  /** A move or a special quality for the GM to write. */
  move?: string;
  quality?: string;
}

export interface Question {
  title: string;
  /** Exactly one is chosen. */
  single?: boolean;
  options: readonly Option[];
}

type OptionFields = Partial<Option>;

const option = (id: string, label: string, gives: OptionFields): Option => ({ id, label, ...gives });
const tagged = (tag: string, gives?: OptionFields): Option => option(tag.toLowerCase(), tag, { tag, ...gives });
const oneOf = (title: string, options: Option[]): Question => ({
  title,
  single: true,
  options: options.map((one) => ({ ...one, set: title })),
});

export const QUESTIONS: readonly Question[] = [
  oneOf('No. appearing', [tagged('Solitary', { die: 10, hp: 12 }), tagged('Group', { die: 8, hp: 6 }), tagged('Horde', { die: 6, hp: 3 })]),
  oneOf('Size', [tagged('Tiny', { damage: -2, attackTags: ['hand'] }), tagged('Small', { attackTags: ['close'] }), option('human-size', 'Human-size', { attackTags: ['close'] }), tagged('Large', { damage: 1, hp: 4, attackTags: ['close', 'reach'] }), tagged('Huge', { damage: 3, hp: 8, attackTags: ['reach'] })]),
  oneOf('Defense', [option('flesh', 'Cloth, flesh', { armor: 0 }), option('hide', 'Leathers, hide', { armor: 1 }), option('mail', 'Mail, scales, chitin', { armor: 2 }), option('plate', 'Plate, bone', { armor: 3 }), option('warded', 'Magical defense', { armor: 4, tag: 'Magical' })]),
  {
    title: 'Attack',
    options: [
      option('vicious', 'Vicious, obvious', { damage: 2 }),
      option('at-bay', 'Keeps enemies at bay', { attackTags: ['reach'] }),
      option('weak', 'Small, weak', { steps: -1 }),
      option('slicing', 'Slices or pierces', { set: 'edge', piercing: 1, attackTags: ['messy'] }),
      option('rending', 'Tears metal', { set: 'edge', piercing: 3, attackTags: ['messy'] }),
      option('ignores-armor', 'Armor is useless', { attackTags: ['ignores armor'] }),
      option('near', 'Short range', { attackTags: ['near'] }),
      option('far', 'Long range', { attackTags: ['far'] }),
    ],
  },
  {
    title: 'Features',
    options: [
      option('strength', 'Great strength', { damage: 2, attackTags: ['forceful'] }),
      option('offense', 'Offense', { edge: 1 }),
      option('defense', 'Defense', { armor: 1 }),
      option('deftness', 'Deftness', { piercing: 1 }),
      option('durability', 'Durability', { hp: 4 }),
      option('stealthy', 'Trickery', { tag: 'Stealthy', move: 'a tricky move' }),
      option('adaptation', 'Adaptation', { quality: 'a quality for its adaptation' }),
      option('divine', 'Divine might', { tag: 'Divine', damage: 2 }),
      option('divine-health', 'Divine health', { tag: 'Divine', hp: 2 }),
      option('magical', 'Magic', { tag: 'Magical', move: 'a magic move' }),
    ],
  },
  {
    title: 'Extras',
    options: [
      tagged('Devious', { steps: -1, move: 'a devious move' }),
      tagged('Organized', { move: 'an organized move' }),
      tagged('Intelligent'),
      tagged('Cautious', { armor: 1 }),
      tagged('Hoarder'),
      tagged('Planar', { move: 'a planar move' }),
      tagged('Construct', { quality: 'a quality or two for its making' }),
      tagged('Terrifying', { quality: 'a terrifying quality' }),
      tagged('Amorphous', { armor: 1, hp: 3 }),
      option('beyond-biology', 'More than mere biology', { hp: 4 }),
      option('ancient', 'Ancient', { steps: 1 }),
      option('peaceful', 'Abhors violence', { edge: -1 }),
    ],
  },
];

export const OPTIONS: readonly Option[] = QUESTIONS.flatMap(({ options }) => options);
