import { type Ability, type Notation, NotationError, parseNotation } from '../../../engine';

/** Reads a roll before anyone has said whose it is, and so with 0 for each ability. */
export function parseForAnyone(text: string): Notation & { abilities: Ability[] } {
  const named = new Set<Ability>();
  const notation = parseNotation(text, (ability) => {
    named.add(ability);
    return 0;
  });
  return { ...notation, abilities: [...named] };
}

/** The abilities that a roll names; none if it cannot be read. */
export function abilitiesIn(text: string): Ability[] {
  try {
    return parseForAnyone(text).abilities;
  } catch (error) {
    if (error instanceof NotationError) return [];
    throw error;
  }
}
