import type { Scale, TagName } from '../../perilous-wilds/fates/steading-tags';

/** What each step of `SCALES` means. */
export const SCALE_MEANINGS: Record<Scale, string[]> = {
  prosperity: ['Nothing to buy, but unskilled labor is cheap.', 'Necessities only, and few weapons unless well defended or militant.', 'Most mundane items, and some skilled labor.', 'Any mundane item; skilled labor is in demand.', 'Rarer goods for those who seek; costly specialists.'],
  population: ['Emptied, and close to collapse.', 'Fewer than before; houses lie vacant.', 'About right for its size.', 'Too few roofs for its people.', 'Barely able to provide for everyone.'],
  defenses: ['Pitchforks and torches.', 'Locals with old weapons, called up at need.', 'Some lookouts, who can raise the militia.', 'Fewer than 100 troops, some always on duty.', '100 to 300 troops, with several patrols.', 'As many as 1,000 troops, on well-kept works.', 'Thousands of troops, behind daunting works.'],
};

/** Each tag's meaning, and the label of its argument if it takes one. */
export const STEADING_TAGS: Record<TagName, [meaning: string, argumentLabel?: string]> = {
  Arcane: ['Arcane spells are cast for a fee. +1 to Recruit an adept.'],
  Blight: ['A trouble that keeps returning, often a monster.', 'The trouble'],
  Craft: ['Famous for its work in one craft.', 'The craft'],
  Divine: ['Its clergy heal, or even raise the dead, for an offering. +1 to Recruit a priest.'],
  Dwarven: ['Largely dwarves, whose wares are common and cheaper.'],
  Elven: ['Largely elves, whose wares are common and cheaper.'],
  Enmity: ['Bears another steading a grudge.', 'Steading'],
  Exotic: ['Offers what no neighbor can.', 'The good or service'],
  Guild: ['A guild is strong here. +1 to Recruit a hireling of its trade.', 'The guild'],
  History: ['Remembered for a battle, miracle, myth, romance or tragedy.', 'What happened'],
  Lawless: ['Much crime and little authority.'],
  Market: ['Draws traders from all around. +1 to Supply.'],
  Need: ['Short of something, which fetches a high price.', 'What it lacks'],
  Oath: ['Sworn to another steading, usually in fealty or support.', 'Steading'],
  Personage: ['Someone of note lives here.', 'Who'],
  Power: ['Has political, divine or arcane influence.', 'What kind'],
  Religion: ['One god is honored here.', 'The god'],
  Resource: ['Has plenty of something, which is much cheaper.', 'What abounds'],
  Safe: ['Trouble comes only if the party brings it. In an update, Safe is lost in place of another good tag.'],
  Trade: ['Has steady dealings with another steading.', 'Steading'],
};

export const TAG_NAMES = Object.keys(STEADING_TAGS) as TagName[];

/** The tags that name another steading. */
export const LINK_TAGS: readonly TagName[] = ['Oath', 'Trade', 'Enmity'];
