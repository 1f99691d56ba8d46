import type { Playbook } from '../../../content/dungeon-world/classes/classes';
import type { Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { Character } from '../../party/records';
import { modifierFor } from '../../party/rules/abilities';
import { livingIn } from '../../party/rules/parties';
import { named } from '../../party/rules/roster';
import { Career } from '../records';
import { type Advance, advance, isDue, type Raisable, regainLuck } from './career';

export function graduatesIn(records: Records, party: string): Character[] {
  return livingIn(records, party).filter((member) => member.level === 0 && isDue(member));
}

/** A class's figures for these scores, once `raise` has risen. */
export function classFigures(
  { con, str }: Character,
  playbook: Playbook,
  raise?: Raisable,
): Pick<Character, 'maxHp' | 'load' | 'damage'> {
  return {
    maxHp: playbook.hp + con + Number(raise === 'con'),
    load: Math.max(0, playbook.load + modifierFor(str + Number(raise === 'str'))),
    damage: playbook.damage,
  };
}

export function graduate(
  draft: Draft,
  { playbook, alignment, ...step }: Advance & { playbook: Playbook; alignment: string },
): Outcome {
  const { id } = step;
  const before = draft.get(Character, id);
  if (before.level > 0) refuse(`${before.name} has already graduated.`);
  const calling = named(playbook.name, 'class');
  const creed = playbook.alignments[alignment] ?? refuse('Pick an alignment.');
  const raised = advance(draft, step);
  const figures = classFigures(before, playbook, step.raise);
  draft.update(Character, id, {
    ...figures,
    calling,
    hp: figures.maxHp,
    // By Nature Sustained.
    ...(playbook.id === 'druid' && { rationsADay: 0, daysHungry: undefined }),
  });
  draft.add(Career, { character: id, playbook: playbook.id, alignment, creed });
  const gains = [...raised, `${figures.maxHp} HP`, ...regainLuck(draft, id, 1)];
  return { text: `${before.name} graduated as ${alignment} ${calling} 1: ${gains.join(', ')}` };
}
