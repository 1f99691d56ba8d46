import { type Chance, type Draft, pickOne } from '../../../engine';
import { Dungeon, Passage } from '../records';
import { planOf } from './dungeon';
import type { Connection } from './passages';

const SYLLABLES = [
  ['Az', 'Bel', 'Cor', 'Dru', 'Esh', 'Gal', 'Ith', 'Mor', 'Nym', 'Quor', 'Thal', 'Vex'],
  ['a', 'ra', 'li', 'o', 'me', 'zu'],
  ['doth', 'kai', 'lum', 'mir', 'nox', 'phel', 'rune', 'thys'],
];

export const needsCommandWord = ({ pairing }: Connection): boolean => Boolean(pairing.commandWord);

/** Gives a word to each door that needs one, and takes it from any passage that no longer does. */
export function assignCommandWords(draft: Draft, dungeon: string, chance: Chance): void {
  for (const way of planOf(draft, draft.get(Dungeon, dungeon)).ways) {
    if (needsCommandWord(way) === Boolean(way.passage.word)) continue;
    const word = needsCommandWord(way) ? SYLLABLES.map((list) => pickOne(chance, list)).join('') : undefined;
    draft.update(Passage, way.passage.id, { word });
  }
}
