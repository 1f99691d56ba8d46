import type { GearEntry } from './entry';

function item(name: string, weight: number, text: string, more: Partial<GearEntry> = {}): GearEntry {
  return { name, group: 'Magic items', weight, text, ...more, tags: [...(more.tags ?? []), 'magical'] };
}

const reminder = (move: string, text: string): Partial<GearEntry> => ({ modifiers: [{ to: 'result', moves: [move], reminder: text }] });
const spent = { spends: 1 };
const oneUse = { unit: 'uses', uses: 1 } as const;

export const MAGIC_ITEMS: readonly GearEntry[] = [
  item('Argo-Thaan, Holy Avenger', 2, 'A holy sword, drawn to causes of true Good. A paladin who wields it has a d12 damage die and every paladin move. No defense shields an Evil creature from it, and its touch is agony to them. For anyone else it is a plain sword, and awkward.', {
    tags: ['close', 'holy avenger'],
    onlyFor: 'paladin',
    modifiers: [{ to: 'damage', die: 12, weaponTags: ['holy avenger'] }],
  }),
  item('Arrows of Acheron', 1, 'They give a clean shot in utter dark, or blindfold. Sunlight turns them to dust.', { unit: 'ammo', uses: 1 }),
  item('Axe of the Conqueror-King', 1, 'While you bear this glowing axe your hirelings have +1 Loyalty, however badly you lead.', { tags: ['close'], followerModifiers: [{ by: 1, moves: ['wilds/order-follower'] }] }),
  item('Barb of the Black Gate', 0, 'Drive this cold spike into a corpse and it vanishes. Only Death’s own magic can then raise that body, living or undead.', spent),
  item('Bag of Holding', 0, 'It holds any number of things and always weighs 0. Roll +WIS to fetch one out.', { move: 'dw/bag-of-holding' }),
  item('The Burning Wheel', 2, 'The Fire God’s gift, which looks like a broken wagon wheel. Hold it, name a god and roll +CON for an audience, paid for with a stat. It then blazes, and does not protect you from its flames or help you swim.', { move: 'dw/the-burning-wheel' }),
  item('Captain Bligh’s Cornucopia', 1, 'Blow this brass horn and it pours out a meal for all who hear it.', { spends: 0, effects: [{ does: 'feed' }] }),
  item('The Carcosan Spire', 3, 'A coral spear, ordinary against natural foes. It wounds things that mundane weapons cannot, and you know them on sight. Whoever keeps it long has alien dreams and hears the Others.', { tags: ['reach', 'thrown'] }),
  item('Cloak of Silent Stars', 1, 'Defy Danger with any stat you like, saying how the cloak bends reality to allow it. It works once for each stat, and then its magic is gone.', { unit: 'uses', uses: 6, ...spent, modifiers: [{ moves: ['dw/defy-danger'], when: 'Invoke it for a stat that it has not yet served' }] }),
  item('Coin of Remembering', 0, 'Spend it to learn at once one fact that has been forgotten, by anyone, and is no longer known. It vanishes. If it fails, it shows you who or what still remembers.', spent),
  item('Common Scroll', 0, 'It holds one spell, which simply takes effect. You must be able to cast that spell, or have it on your class’s list.', oneUse),
  item('Devilsbane Oil', 0, 'On a weapon, for a few hours: a hit undoes the magic that binds a creature of the outer planes, sending it home or freeing it from control. On a doorway or in a circle, for a day: such creatures cannot cross.', oneUse),
  item('Earworm Wax', 0, 'Drip this candle’s wax in someone’s ear for 3 hold. Each hold gets the whole truth in answer to one question. What follows is your problem.', { ...oneUse, effects: [{ does: 'hold', by: 3 }] }),
  item('The Echo', 0, 'Open this bottle, once only, to learn of one great danger to come and how to avoid it. At any later time, have any one die roll, yours or another player’s, rolled again.', spent),
  item('The Epoch Lens', 1, 'An object seen through it shows visions of its maker and its origin.'),
  item('Farsight Stone', 1, 'Gaze into this smoky orb, name a place and roll +WIS to see it.', { move: 'dw/farsight-stone' }),
  item('The Fiasco Codex', 0, 'Tales of ruinous ambition. Read for 2 to 3 hours and roll +WIS for answers. It answers each reader only once.', { move: 'dw/the-fiasco-codex' }),
  item('Flask of Breath', 0, 'It is forever full of air and takes nothing else. Breathe from it in smoke or under water, where it bubbles without end.'),
  item('Folly Held Aloft', 1, 'Also called the Wax Wings, or A Huge Mistake. Strap on these great wings and roll +DEX to fly.', { move: 'dw/folly-held-aloft' }),
  item('Immovable Rod', 0, 'Its button fixes it in place, even in midair, and no force shifts it. A second press frees it.'),
  item('Infinite Book', 1, 'All things past, present and future, well indexed. Consult it to Spout Lore, and on a 12+ the GM also gives you a solution to a problem that you face.', {
    modifiers: [{ to: 'result', moves: ['dw/spout-lore'], onTwelve: true, reminder: 'On a 12+ with the book open, the GM also solves a problem for you.' }],
  }),
  item('Inspectacles', 0, 'Wear them to Discern Realities, and on a 10+ your three questions need not be from the list. The GM answers whatever sight could reveal.', reminder('dw/discern-realities', 'On a 10+, ask any three questions that sight could answer.')),
  item('The Ku’meh Maneuver', 1, 'A tome of generalship. On first finishing it, roll +INT for hold, which lets you Aid from any distance.', { move: 'dw/the-kumeh-maneuver' }),
  item('Lamented Memento', 0, 'A lock of red hair from a girl whom Death loved. Give it up at the Black Gates, and your Last Breath is a 10+.', spent),
  item('Lodestone Shield', 1, 'It draws metal, and the odd loose coin. When you Defend against metal weapons, spend 1 hold for each foe that you would disarm.', { tags: ['+1 armor'], ...reminder('dw/defend', 'Spend 1 hold to disarm a foe who has a metal weapon.') }),
  item('Map of the Last Patrol', 0, 'Mark it with the blood of a group, and it shows where they are while they stay within its edges.'),
  item('Ned’s Head', 1, 'Once a night, ask this skull “Who has it in for me?” and it gives one name. If its owner is killed, it slips away.'),
  item('Nightsider’s Key', 0, 'It opens any door to a place where you do not belong. If you go unnoticed and take away only memories, no one ever learns that you were there.'),
  item('Sacred Herbs', 0, 'A bundle has two or three uses, and keeps if dry. Breathe the smoke, fix your will on a person, place or thing, and roll +WIS for a vision.', { unit: 'uses', uses: 3, move: 'dw/sacred-herbs' }),
  item('The Sartar Duck', 0, 'Carrying this wooden duck makes you a gifted storyteller, whom any audience understands whatever their language.'),
  item('Tears of Annalise', 0, 'A pair of red gems. Two people who swallow one each feel one another’s strong emotions, until one sheds the other’s blood.'),
  item('Teleportation Room', 0, 'A rune-carved chamber. Step in, name a place aloud and roll +INT.', { tags: ['slow'], move: 'dw/teleportation-room' }),
  item('Timunn’s Armor', 1, 'It passes for whatever clothing suits, and every onlooker finds you splendidly in fashion.', { tags: ['1 armor'] }),
  item('Titus’ Truthful Tallow', 0, 'No one in this candle’s light can lie. They may stay silent or evade, but any answer to a direct question is true.'),
  item('Tricksy Rope', 1, 'It obeys spoken orders: to coil, to slacken, to come.'),
  item('The Sterling Hand', 0, 'A strong dwarven hand that bonds to a maimed limb, however old the wound. It is a weapon, and its silver harms whatever silver harms.', { tags: ['near'] }),
  item('Vellius’s Gauntlets', 1, 'You never let go unless you mean to: you cannot be disarmed, or fall from a rope or ladder. Beware of anything strong that has your legs.'),
  item('Violation Glaive', 2, 'On a 10+ to Hack and Slash you have another option: deal your damage, take their counterattack, and fill them with an emotion that you choose.', { tags: ['reach'], ...reminder('dw/hack-and-slash', 'On a 10+ you may take a counterattack to instill an emotion.') }),
  item('Vorpal Sword', 2, 'A foe that it damages must pick something to lose for good: an item, an advantage or a limb.', { tags: ['close', '3 piercing'], ...reminder('dw/hack-and-slash', 'A foe that it damages loses an item, an advantage or a limb for good.') }),
];
