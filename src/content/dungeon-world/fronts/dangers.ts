export const FRONTS_SOURCE = { book: 'dw', page: 'Fronts' } as const;

export interface DangerType {
  /** Part of its table's id. */
  key: string;
  name: string;
  /** Each subtype's impulse. A danger stores its subtype's name, so these are never renamed. */
  impulses: Record<string, string>;
  moves: string[];
}

export const DANGER_TYPES: readonly DangerType[] = [
  {
    key: 'organization',
    name: 'Ambitious Organizations',
    impulses: {
      'Misguided Good': 'To do “right” at any price',
      'Thieves Guild': 'To steal by trickery',
      Cult: 'To spread from the inside',
      'Religious Organization': 'To lay down doctrine and keep it',
      'Corrupt Government': 'To keep things as they are',
      Cabal: 'To grow by taking in the powerful',
    },
    moves: ['Strike by stealth, as with a kidnapping', 'Strike openly, with a gang or a lone attacker', 'Win over or buy someone who matters', 'Bend an institution’s law or doctrine', 'Give its members a new rule', 'Seize land or resources', 'Strike a bargain', 'Study a likely enemy closely'],
  },
  {
    key: 'planar',
    name: 'Planar Forces',
    impulses: {
      God: 'To win worshippers',
      'Demon Prince': 'To throw Hell open',
      'Elemental Lord': 'To break creation into its elements',
      'Force of Chaos': 'To wipe out every trace of order',
      'Choir of Angels': 'To judge',
      'Construct of Law': 'To stamp out whatever looks like disorder',
    },
    moves: ['Corrupt or infiltrate an organization', 'Send prophetic dreams', 'Curse an enemy', 'Trade a boon for a promise', 'Strike through go-betweens', 'Strike in person, on the rare day that the stars allow', 'Feud with powers like itself', 'Show someone a Truth, welcome or not'],
  },
  {
    key: 'arcane',
    name: 'Arcane Enemies',
    impulses: {
      'Lord of the Undead': 'To become truly immortal',
      'Power-mad Wizard': 'To amass magic',
      'Sentient Artifact': 'To be wielded by someone worthy',
      'Ancient Curse': 'To entrap',
      'Chosen One': 'To meet their destiny, or chafe at it',
      Dragon: 'To heap up treasure and guard its eggs',
    },
    moves: ['Uncover forbidden lore', 'Work magic across time and distance', 'Turn magic on an enemy, openly or not', 'Scry on someone', 'Gain a follower or a lackey', 'Make tempting promises', 'Call for a sacrifice'],
  },
  {
    key: 'horde',
    name: 'Hordes',
    impulses: {
      'Wandering Barbarians': 'To gain strength and rout their foes',
      'Humanoid Vermin': 'To breed and devour',
      'Underground Dwellers': 'To keep outsiders from their halls',
      'Plague of the Undead': 'To spread',
    },
    moves: ['Storm a stronghold of civilization', 'Give way to turmoil in its ranks', 'Veer off without warning', 'Crush a weaker force', 'Show who is master', 'Leave its home for another', 'Swell by births or conquest', 'Name a champion', 'Declare war, and march at once'],
  },
  {
    key: 'place',
    name: 'Cursed Places',
    impulses: {
      'Abandoned Tower': 'To lure the weak of will',
      'Unholy Ground': 'To breed evil',
      'Elemental Vortex': 'To widen and rend reality',
      'Dark Portal': 'To pour out demons',
      Shadowland: 'To taint or swallow the living',
      'Place of Power': 'To be mastered or tamed',
    },
    moves: ['Spit out a lesser monster', 'Creep into a neighboring place', 'Draw someone inside', 'Deepen or intensify', 'Mark a dweller or visitor lastingly', 'Conceal something', 'Hold out power', 'Weaken or strengthen magic', 'Muddle the truth or the way', 'Twist a law of nature'],
  },
];

export const DOOMS: Readonly<Record<string, string>> = {
  Tyranny: 'The strong or the few rule the rest',
  Pestilence: 'Disease spreads, and no one is well',
  Destruction: 'Ruin, grief, the end of the world',
  Usurpation: 'The rightful are cast down, and order with them',
  Impoverishment: 'People are enslaved, and goodness is forsaken',
  'Rampant Chaos': 'The laws of nature or society dissolve',
};
