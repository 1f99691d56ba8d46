import type { Playbook } from '../../../content/dungeon-world/classes/classes';
import { type Draft, modifierFor, type Outcome, type Records, refuse } from '../../../engine';
import { Character, CharacterClass } from '../../party/records';
import { livingCharactersIn } from '../../party/rules/parties';
import { requireName } from '../../party/rules/roster';
import { type AdvanceInput, gainLevel, hasXpToAdvance, type RaisableAbility, regainLuck } from './advance';

export function graduatesIn(records: Records, party: string): Character[] {
  return livingCharactersIn(records, party).filter((member) => member.level === 0 && hasXpToAdvance(member));
}

/** The HP, Load and damage die that a class gives, once the score `raise` has risen. */
export function classStats(
  { con, str }: Character,
  playbook: Playbook,
  raise?: RaisableAbility,
): Pick<Character, 'maxHp' | 'load' | 'damage'> {
  return {
    maxHp: playbook.hp + con + Number(raise === 'con'),
    load: Math.max(0, playbook.load + modifierFor(str + Number(raise === 'str'))),
    damage: playbook.damage,
  };
}

/** Gives a character a class's name, numbers and alignment, at full HP. */
export function takeClass(
  draft: Draft,
  { id, playbook, alignment }: { id: string; playbook: Playbook; alignment: string },
): void {
  const calling = requireName(playbook.name, 'class');
  const creed = playbook.alignments[alignment] ?? refuse('Pick an alignment.');
  const stats = classStats(draft.get(Character, id), playbook);
  draft.update(Character, id, {
    ...stats,
    calling,
    hp: stats.maxHp,
    // A druid needs no food (By Nature Sustained).
    ...(playbook.id === 'druid' && { rationsADay: 0, daysHungry: undefined }),
  });
  draft.add(CharacterClass, { character: id, playbook: playbook.id, alignment, creed });
}

export function graduate(
  draft: Draft,
  { playbook, alignment, ...input }: AdvanceInput & { playbook: Playbook; alignment: string },
): Outcome {
  const { id } = input;
  const before = draft.get(Character, id);
  if (before.level > 0) refuse(`${before.name} has already graduated.`);
  const raised = gainLevel(draft, input);
  takeClass(draft, { id, playbook, alignment });
  const { calling, maxHp } = draft.get(Character, id);
  const gains = [...raised, `${maxHp} HP`, ...regainLuck(draft, id, 1)];
  return { text: `${before.name} graduated as ${alignment} ${calling} 1: ${gains.join(', ')}` };
}
