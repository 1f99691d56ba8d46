/** Stands for a companion's name in a bond. */
export const BOND_BLANK = '___';

/** Each class's starting bonds, retold. */
export const CLASS_BONDS: Readonly<Record<string, readonly string[]>> = {
  bard: ['___ and I have adventured together before.', '___ was in my songs long before we met.', 'I often make fun of ___.', 'My next ballad tells the deeds of ___.', 'I keep a secret that ___ confided to me.', 'I have given ___ good cause to distrust me.'],
  cleric: ['I distrust ___, who slighted my deity.', '___ is good and devout, and has my whole trust.', 'Danger dogs ___, so I will be their guard.', 'I mean to win ___ over to my faith.'],
  druid: ['___ has the scent of prey, not of a hunter.', 'A great peril trails ___: the spirits told me so.', '___ has seen one of the Land’s secret rites with me.', '___ and I are bound, having tasted each other’s blood.'],
  fighter: ['I saved the life of ___, deny it as they may.', '___ is under my sworn protection.', 'I doubt that ___ can last in a dungeon.', 'I will toughen up ___, who is too soft.'],
  paladin: ['The errant ways of ___ put their soul at risk!', 'I trust ___ wholly, for we have fought side by side.', '___ has a faith that I honor, but I hope to see them find the true one.', 'The courage of ___ has much to teach me.'],
  ranger: ['___ is in my debt, as I was once their guide.', '___ loves the wild, and so has my friendship.', '___ scorns nature, and so has my scorn.', 'I will teach ___ the ways of the wild, of which they know nothing.'],
  thief: ['Something of mine used to belong to ___.', 'When a job goes bad, I can count on ___.', '___ knows enough to get me hanged.', 'I am working a swindle with ___.'],
  wizard: ['I have foreseen a great part for ___ in what is coming!', '___ hides something important from me.', '___ has the world all wrong, and I will do my best to educate them.'],
};
