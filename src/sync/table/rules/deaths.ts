import type { Character } from '../../../characters';

export interface Loss {
  dead: Character;
  /** The same player's next living character, in the order in which they were made. */
  next?: Character;
}

/** A loss for each of these characters who was among the `living` and is now dead. */
export function lossesSince(living: ReadonlySet<string>, characters: readonly Character[]): Loss[] {
  return characters.flatMap((dead, at) => {
    if (dead.death === undefined || !living.has(dead.id)) return [];
    const next = [...characters.slice(at), ...characters.slice(0, at)].find(
      ({ player, party, death }) => player === dead.player && party === dead.party && death === undefined,
    );
    return { dead, next };
  });
}
