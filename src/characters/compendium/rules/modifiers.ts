import type { Draft, Outcome, Records } from '../../../engine';
import { appliesTo, type HeldModifier, namedModifiers, toggled } from '../../../engine';
import type { Creature } from '../../party/rules/creatures';
import { livingCharactersIn } from '../../party/rules/parties';
import { LearnedMove, Orders } from '../records';
import { compendiumMovesOf, type KnownMove } from './learn';

export interface LearnedModifier extends HeldModifier {
  learned: LearnedMove;
}

export function modifiersOfKnown({ learned, move }: KnownMove): LearnedModifier[] {
  return namedModifiers(move).map((modifier) => ({
    ...modifier,
    learned,
    confirmed: modifier.when ? learned.confirmed.includes(modifier.name) : undefined,
  }));
}

/** From the creature's own compendium moves, and from those of the party that help anyone. */
export function learnedModifiers(records: Records, { id, party }: Creature): LearnedModifier[] {
  return [...new Set([id, ...livingCharactersIn(records, party).map((member) => member.id)])]
    .flatMap((owner) => compendiumMovesOf(records, owner))
    .flatMap(modifiersOfKnown)
    .filter(({ anyone, learned }) => anyone || learned.character === id);
}

export function confirmCondition(
  draft: Draft,
  { id, name, on }: { id: string; name: string; on: boolean },
): Outcome {
  draft.update(LearnedMove, id, { confirmed: toggled(draft.get(LearnedMove, id).confirmed, name, on) });
  return { text: `${name} ${on ? 'applies' : 'no longer applies'}` };
}

export function compendiumModifiers(records: Records, creature: Creature): HeldModifier[] {
  const orders = records.where(Orders, 'who', creature.id).map(() => ({ name: 'Give Orders', by: 1 }));
  return [...learnedModifiers(records, creature), ...orders];
}

export function spendCompendiumModifiers(
  draft: Draft,
  creature: Creature,
  move: string | undefined,
  used: readonly string[],
): void {
  for (const modifier of learnedModifiers(draft, creature)) {
    const { learned, name, confirmed, lasting } = modifier;
    if (confirmed && !lasting && appliesTo(modifier, { move }))
      confirmCondition(draft, { id: learned.id, name, on: false });
  }
  for (const { id, lasting } of draft.where(Orders, 'who', creature.id))
    if (!lasting && used.includes('Give Orders')) draft.remove(Orders, id);
}
