import { CASTING } from '../../../content/dungeon-world/spells/casting';
import { CASTER_CLASSES, type CasterClass } from '../../../content/dungeon-world/spells/spell';
import { type Records, refuse } from '../../../engine';
import { characterMoves, levelIn } from '../../compendium/rules/character-moves';
import { Character } from '../../party/records';

/** A character as a wizard or as a cleric. One who has multiclassed may be both. */
export interface Caster {
  id: string;
  name: string;
  class: CasterClass;
  /** In that class. */
  level: number;
  /** The ids of all their moves. */
  moves: ReadonlySet<string>;
}

/** Names a caster in an action's input. */
export type CasterRef = Pick<Caster, 'id' | 'class'>;

export function castersOf(records: Records, id: string): Caster[] {
  const character = records.find(Character, id);
  if (!character?.level) return [];
  const moves = new Set(characterMoves(records, id).map((move) => move.id));
  return CASTER_CLASSES.filter((one) => moves.has(CASTING[one].castMove)).map((one) => ({
    id,
    name: character.name,
    class: one,
    level: levelIn(records, id, one),
    moves,
  }));
}

export function findCaster(
  records: Records,
  id: string,
  casterClass: string | undefined,
): Caster | undefined {
  return castersOf(records, id).find((caster) => caster.class === casterClass);
}

export function getCaster(records: Records, ref: CasterRef): Caster {
  return (
    findCaster(records, ref.id, ref.class) ??
    refuse(`${records.get(Character, ref.id).name} casts no ${ref.class} spells.`)
  );
}

/** The caster who makes this move, if it is a Cast a Spell. */
export function casterFor(records: Records, id: string, move: string | undefined): Caster | undefined {
  const casterClass = CASTER_CLASSES.find((one) => CASTING[one].castMove === move);
  return casterClass && findCaster(records, id, casterClass);
}
