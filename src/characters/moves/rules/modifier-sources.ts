import type {
  Circumstance,
  Draft,
  Effect,
  HeldModifier,
  ModifierQuery,
  MoveAttempt,
  Records,
} from '../../../engine';
import type { Creature } from '../../party/rules/creatures';
import type { RolledMove } from './roll';

/** What a feature adds to the sums. It exports one as `source` from its `rules/modifier-source.ts`. */
export interface ModifierSource {
  /** All that it has for this creature, whatever they change. */
  modifiers?(records: Records, creature: Creature): HeldModifier[];
  circumstances?(records: Records, creature: Creature): Circumstance[];
  /** Called before a move is rolled, which it may refuse. */
  beforeRoll?(draft: Draft, attempt: MoveAttempt): void;
  /** Effects for a move's result that depend on the roll itself: its total, its subject, or what has been taken. */
  rollEffects?(records: Records, roll: RolledMove): Effect[];
  /** Called once a number has been used, with the names of the modifiers that counted. */
  spend?(draft: Draft, creature: Creature, query: ModifierQuery, used: readonly string[]): void;
}

/** Read on each call, as a source may import the rules that call this. */
export function modifierSources(): ModifierSource[] {
  return Object.values(
    import.meta.glob<ModifierSource>('../../*/rules/modifier-source.ts', { eager: true, import: 'source' }),
  );
}
