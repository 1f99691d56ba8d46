import { type IconName, RACES, type Race } from '../../../engine';

export interface Playbook {
  /** Empty for a class of one's own. */
  id: string;
  name: string;
  icon: IconName;
  /** Added to the Constitution score. */
  hp: number;
  /** Added to the Strength modifier. */
  load: number;
  damage: number;
  races: readonly Race[];
  /** Funnel World's guide to whether the class suits a villager. */
  question: string;
  /** Each with the deed that earns its XP. */
  alignments: Readonly<Record<string, string>>;
}

export const CLASSES: readonly Playbook[] = [
  { id: 'bard', name: 'Bard', icon: 'gi:lyre', hp: 6, load: 9, damage: 6, races: ['human', 'elf'], question: 'Did you hearten or help the others in hard moments?', alignments: { Good: 'Help someone with your art.', Neutral: 'Head off a quarrel, or calm one.', Chaotic: 'Goad others into a bold, unplanned deed.' } },
  {
    id: 'cleric',
    name: 'Cleric',
    icon: 'gi:holy-symbol',
    hp: 8,
    load: 10,
    damage: 6,
    races: ['human', 'dwarf'],
    question: 'Were you in touch with a higher power?',
    alignments: { Good: 'Take a risk to heal someone.', Lawful: 'Take a risk to keep your faith’s teachings.', Evil: 'Hurt someone to show that your faith is the greater.' },
  },
  {
    id: 'druid',
    name: 'Druid',
    icon: 'gi:oak-leaf',
    hp: 6,
    load: 6,
    damage: 6,
    races: ['human', 'elf', 'halfling'],
    question: 'Did you feel a deep tie to nature?',
    alignments: { Chaotic: 'Wreck an emblem of the civilized world.', Good: 'Foster someone’s or something’s growth.', Neutral: 'Put an end to an unnatural threat.' },
  },
  {
    id: 'fighter',
    name: 'Fighter',
    icon: 'gi:broadsword',
    hp: 10,
    load: 12,
    damage: 10,
    races: ['human', 'dwarf', 'elf', 'halfling'],
    question: 'Did you fight for your life, and keep it?',
    alignments: { Good: 'Stand up for the weak.', Neutral: 'Beat a foe worth beating.', Evil: 'Slay a foe who is helpless or has yielded.' },
  },
  { id: 'paladin', name: 'Paladin', icon: 'gi:templar-shield', hp: 10, load: 12, damage: 10, races: ['human'], question: 'Did you profess a faith, and hold to one purpose?', alignments: { Lawful: 'Show a lawbreaker or infidel no mercy.', Good: 'Take a risk to shield the weak.' } },
  {
    id: 'ranger',
    name: 'Ranger',
    icon: 'gi:bow-arrow',
    hp: 8,
    load: 11,
    damage: 8,
    races: ['human', 'elf'],
    question: 'Did you befriend a beast that might follow you?',
    alignments: { Chaotic: 'Release someone from chains of any kind.', Good: 'Take a risk to fight something unnatural.', Neutral: 'Come to the aid of a beast or wild spirit.' },
  },
  { id: 'thief', name: 'Thief', icon: 'gi:hood', hp: 6, load: 9, damage: 8, races: ['human', 'halfling'], question: 'Did sneaking and trickery keep you alive?', alignments: { Chaotic: 'Rush into peril unprepared.', Neutral: 'Go unnoticed, or sneak into a place.', Evil: 'Let another take your risk or your blame.' } },
  { id: 'wizard', name: 'Wizard', icon: 'gi:pointy-hat', hp: 4, load: 7, damage: 4, races: ['human', 'elf'], question: 'Did you come by a book, or another way to learn magic?', alignments: { Good: 'Help someone directly with a spell.', Neutral: 'Learn part of a magical secret.', Evil: 'Terrify with your magic.' } },
];

/** Its numbers are average ones, for the player to change. */
export const OWN_CLASS: Playbook = { id: '', name: 'Your own', icon: 'gi:quill-ink', hp: 8, load: 9, damage: 6, races: RACES, question: 'Another playbook, or one built on their old trade.', alignments: { Lawful: '', Good: '', Neutral: '', Chaotic: '', Evil: '' } };
