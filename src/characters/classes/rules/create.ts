import { CLASSES } from '../../../content/dungeon-world/classes/classes';
import { CLASS_LOOKS, STARTING_SCORES } from '../../../content/dungeon-world/classes/looks';
import {
  ABILITIES,
  type Chance,
  type Draft,
  type Outcome,
  pickOne,
  type Race,
  refuse,
} from '../../../engine';
import type { RaisableAbility } from '../../advancement/rules/advance';
import { takeClass } from '../../advancement/rules/graduate';
import { companionNames } from '../../bonds/rules/bonds';
import { Character } from '../../party/records';
import { ensureParty } from '../../party/rules/parties';
import { addCharacter } from '../../party/rules/roster';
import { type Outfit, outfitCharacter } from './outfit';

/** All but the class may be left open. */
export interface CharacterPlan extends Outfit {
  playbook: string;
  player: string;
  name?: string;
  race?: Race;
  alignment?: string;
  /** Best first. */
  abilities?: readonly RaisableAbility[];
}

export function scoresFor(bestFirst: readonly RaisableAbility[]): Record<RaisableAbility, number> {
  const scores = ABILITIES.map((ability) => [
    ability,
    STARTING_SCORES[bestFirst.indexOf(ability)] ?? refuse('Give each ability one score.'),
  ]);
  return Object.fromEntries(scores);
}

/** Makes a level 1 character, rolling whatever the plan leaves open. */
export function createCharacter(draft: Draft, plan: CharacterPlan, chance: Chance): Outcome & { id: string } {
  const playbook = CLASSES.find(({ id }) => id === plan.playbook) ?? refuse('Pick a class.');
  const { names, looks, abilities } = CLASS_LOOKS[playbook.id] ?? refuse('Pick a class.');
  const race = plan.race ?? pickOne(chance, playbook.races);
  const usual = names[race] ?? refuse(`A ${playbook.name} cannot be of that race.`);
  const taken = companionNames(draft, ensureParty(draft).id);
  const free = usual.filter((one) => !taken.includes(one));
  const name = plan.name?.trim() || pickOne(chance, free.length > 0 ? free : usual);
  const alignment = plan.alignment ?? pickOne(chance, Object.keys(playbook.alignments));
  const scores = scoresFor(plan.abilities ?? abilities);
  const { id } = addCharacter(draft, { name, player: plan.player, occupation: '', ...scores });
  draft.update(Character, id, { race, level: 1, icon: playbook.icon });
  takeClass(draft, { id, playbook, alignment });
  const rows = looks.map((row, place) => [place, plan.looks[place] || pickOne(chance, row)]);
  outfitCharacter(draft, { ...plan, id, looks: Object.fromEntries(rows) }, chance);
  return { text: `${name} joined the party: ${alignment} ${race} ${playbook.name} 1`, id };
}
