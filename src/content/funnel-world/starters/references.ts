import type { Source } from '../../../engine';

interface ChecklistPart extends Source {
  title: string;
  advice: string;
  items: readonly (readonly [id: string, label: string, detail?: string])[];
}

export const CHECKLIST: readonly ChecklistPart[] = [
  {
    title: 'Motivation',
    advice: 'This matters most: sensible peasants stay home unless they cannot.',
    book: 'funnel',
    page: 20,
    items: [
      ['rescue', 'Rescue kidnapped kin and friends'],
      ['escape', 'Escape their own captors'],
      ['relic', 'Recover a stolen sacred thing'],
      ['village', 'Save the village from ruin'],
    ],
  },
  {
    title: 'Villager bank',
    advice: 'Somewhere for a player who has lost everyone to find a new villager. Allow one each, so that death still bites; after that, they are out.',
    book: 'funnel',
    page: 21,
    items: [
      ['stragglers', 'Stragglers who catch up'],
      ['survivors', 'What is left of an earlier party'],
      ['captives', 'Freed captives'],
    ],
  },
  {
    title: 'Class opportunities',
    advice: 'Give survivors a way into each class, planned or on the spot. Fighters and thieves come easily.',
    book: 'funnel',
    page: 21,
    items: [
      ['bard', 'Bard', 'An instrument, a songbook, a troubadour near death'],
      ['cleric', 'Cleric or Paladin', 'Scripture, a model of devotion, a miracle'],
      ['druid', 'Druid', 'Communion with the wild'],
      ['fighter', 'Fighter', 'A remarkable weapon, an enemy met face to face'],
      ['ranger', 'Ranger', 'Wild country, closeness to a beast'],
      ['thief', 'Thief', 'Poison, a prize to lift, a peril to creep through'],
      ['wizard', 'Wizard', 'A grimoire, a sorcerer’s workshop, a brush with other worlds'],
    ],
  },
];

export const CINDER_QUEEN = {
  source: { book: 'funnel', page: 22 } satisfies Source,
  intro:
    'For months it was always somebody else who vanished. Then came the sackcloth, and the cudgel. You come round in a stinking pit among other wretches, your hair stiff with blood.\nOn a ledge overhead stand two shapes in robes, each with a hooked knife. One points at the person beside you: “You. Now.” Somebody crumples, weeping.\nYou are about to die, and your heart has never beaten so strongly.',
  changes: [
    'Begin in the Pit of Despair (5-E). Others lie senseless there, as a villager bank.',
    'Their gear waits in the Makeshift Quarters (5-B). Their animals may be living, slaughtered or already dinner.',
    'Thorde Skul is at the Hindrance (5-C), directing the dig.',
    'The Disciples on guard are about to kill a captive for Skul to raise as a Servant. Picking a player’s villager shows the stakes at once.',
  ],
};

type Adventure = readonly [title: string, by: string];

export const PRE_FORGED: readonly { title: string; adventures: readonly Adventure[] }[] = [
  {
    title: 'Written as funnels',
    adventures: [
      ['The Arwich Grinder', 'Daniel J. Bishop · DCC, Crawl! 9'],
      ['Attack of the Frawgs!', 'Stephen Newton · DCC'],
      ['Frozen in Time', 'Michael Curtis · DCC'],
      ['A Gathering of the Marked', 'Jon Marr · DCC'],
      ['Halls of the Minotaur', 'Harley Stroh · d20'],
      ['Legends are Made Not Born', 'Chris Doyle · d20'],
      ['Nebin Pendlebrook’s Perilous Pantry', 'Mark Bishop · DCC'],
      ['The Ooze Pits of Jonas Gralk', 'Jon Marr · DCC'],
      ['Playing the Game', 'Perry Fehr · DCC'],
      ['The Portal Under the Stars', 'Joseph Goodman · DCC'],
      ['Prince Charming, Reanimator', 'Daniel J. Bishop · DCC'],
      ['In the Prison of the Squid Sorcerer', 'Ken Jelinek, Daniel J. Bishop · DCC'],
      ['The Ruins of Ramat', 'John Adams · DCC'],
      ['Sailors on a Starless Sea', 'Harley Stroh · DCC'],
      ['Tower of the Black Pearl', 'Harley Stroh · DCC'],
      ['The Well of Souls', 'Carl Bussler · DCC'],
      ['The Witch of Wydfield', 'John Adams, Colin Chapman · DCC'],
      ['The Wizardarium of Calabraxis', 'Claytonian · DCC'],
      ['Street Kids of Ur-Hadad', 'Edgar Johnson · DCC, Metal Gods of Ur-Hadad 1'],
    ],
  },
  {
    title: 'Funnels with more work',
    adventures: [
      ['Adrift on the Sea of Love', 'Gus L · Dungeon of Signs'],
      ['B1: In Search of the Unknown', 'Mike Carr · Basic D&D'],
      ['The Brigands of Lyrkenfenn', 'Christian Kennig · Dungeonslayers'],
      ['Death Frost Doom', 'James Edward Raggi IV · LotFP'],
      ['Eye of the Serpent', 'Graeme Morris · AD&D'],
      ['Into the Wilds', 'Harley Stroh · d20'],
      ['The Lost Vault of Tsathzar Rho', 'Michael Mearls · d20'],
      ['The Mistress of Spider Mountain', 'Christian Kennig · Dungeonslayers'],
      ['Monolith Beyond Space and Time', 'James Edward Raggi IV · LotFP'],
      ['Prison of the Hated Pretender', 'Gus L · Dungeon of Signs'],
      ['Queen of Black River', 'Christian Kennig · Dungeonslayers'],
      ['Sinister Secret of Whiterock', 'Harley Stroh · d20'],
      ['Tower of the Stargazer', 'James Edward Raggi IV · LotFP'],
      ['The Wizard of Lom-Tranar', 'Christian Kennig · Dungeonslayers'],
    ],
  },
];
