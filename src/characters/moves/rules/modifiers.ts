import type { Draft } from '../../../engine/draft';
import { appliesTo, type ModifierQuery, type NamedModifier } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { Character } from '../../party/records';
import type { Creature } from '../../party/rules/creatures';
import { encumbrance } from '../../party/rules/pack';

export interface HeldModifier extends NamedModifier {
  /** Whether its condition is met, if its source stores that. Otherwise the move sheet asks before each roll. */
  confirmed?: boolean;
}

/** What a feature's `rules/modifier-source.ts` exports as `modifierSource`. */
export interface ModifierSource {
  /** All that the creature has, whichever roll they are for. */
  modifiersOf(records: Records, creature: Creature): HeldModifier[];
  /** Uses up those that last for one roll. */
  spend?(draft: Draft, creature: Creature, move: string | undefined): void;
}

const carried: ModifierSource = {
  modifiersOf(records, creature) {
    const { forward = 0, ongoing = 0 } = records.find(Character, creature.id) ?? {};
    return [
      { name: 'forward', by: forward },
      { name: 'ongoing', by: ongoing },
      { name: 'over Load', by: encumbrance(records, creature).penalty },
    ].filter(({ by }) => by !== 0);
  },
  spend(draft, { id, type }) {
    if (type === 'character') draft.update(Character, id, { forward: 0 });
  },
};

const byFeature = import.meta.glob<ModifierSource>('../../*/rules/modifier-source.ts', {
  eager: true,
  import: 'modifierSource',
});
const SOURCES = [carried, ...Object.values(byFeature)];

/** Everything that could change a creature's number, whether or not its condition is met. */
export function modifiersOf(records: Records, creature: Creature, query: ModifierQuery): HeldModifier[] {
  return SOURCES.flatMap((source) => source.modifiersOf(records, creature)).filter((modifier) =>
    appliesTo(modifier, query),
  );
}

/** Those whose condition is met. Of several with one name, only the first counts. */
export function activeModifiers(
  modifiers: readonly HeldModifier[],
  ticked: readonly string[] = [],
): HeldModifier[] {
  const met = modifiers.filter(({ name, when, confirmed }) => !when || (confirmed ?? ticked.includes(name)));
  return met.filter((modifier) => met.find(({ name }) => name === modifier.name) === modifier);
}

export function spendModifiers(draft: Draft, creature: Creature, move: string | undefined): void {
  for (const source of SOURCES) source.spend?.(draft, creature, move);
}
