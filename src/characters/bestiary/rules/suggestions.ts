import { KUYAMA_SUGGESTIONS, SUGGESTIONS } from '../../../content/rushlight/bestiary/suggestions';
import { type BookMonster, hasFigures, type MonsterStats, searchKey } from '../../../engine';
import { BOOK_ENTRIES } from './entries';
import { DEFAULT_CHOICES, figuresOf, statsFrom } from './maker';

/** A stat block to fight with. */
export interface Opponent {
  monster: MonsterStats;
  /** Where we took its figures from, if its own text has none. */
  suggested?: string;
}

export const MAKER = 'the Monster Maker';

const WITH_FIGURES = BOOK_ENTRIES.map(({ monster }) => monster).filter(hasFigures);
const MONSTERS_BY_NAME = WITH_FIGURES.flatMap((monster) =>
  [
    monster.name,
    ...(SUGGESTIONS[monster.name] ?? []),
    ...Object.keys(KUYAMA_SUGGESTIONS).filter((name) => KUYAMA_SUGGESTIONS[name] === monster.name),
  ].map((name) => ({ name, monster })),
);

/** The item that a text names first, in the singular or plural. Of two that start together, the longer. */
export function firstNamedIn<Item extends { name: string }>(
  text: string,
  items: readonly Item[],
): Item | undefined {
  const words = ` ${searchKey(text)} `;
  return items
    .flatMap((item) => {
      const key = searchKey(item.name);
      return key ? ['', 's', 'es'].map((ending) => ({ item, at: words.indexOf(` ${key}${ending} `) })) : [];
    })
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || b.item.name.length - a.item.name.length)[0]?.item;
}

/** The book monster that we suggest for a creature's name. */
export function nearestMonster(name: string): MonsterStats | undefined {
  return firstNamedIn(name, MONSTERS_BY_NAME)?.monster;
}

/** A book's monster as printed. One with no figures keeps its tags and words, and borrows the rest. */
export function opponentFrom(monster: BookMonster): Opponent {
  if (hasFigures(monster)) return { monster };
  const nearest = nearestMonster(monster.name);
  return {
    monster: { ...monster, ...figuresOf(nearest ?? statsFrom(DEFAULT_CHOICES)), tags: monster.tags },
    suggested: nearest?.name ?? MAKER,
  };
}
