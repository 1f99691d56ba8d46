import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import { type NamedModifier, namedModifiers } from '../../../engine/moves';
import type { ModifierSource } from '../../moves/rules/modifiers';
import { Follower } from '../../party/records';
import { hasTag } from '../../party/rules/follower-stats';

export function tagModifiers(follower: Pick<Follower, 'tags'>): NamedModifier[] {
  return Object.entries(TAGS).flatMap(([name, { modifiers }]) =>
    modifiers && hasTag(follower, name) ? namedModifiers({ name, modifiers }) : [],
  );
}

export const modifierSource: ModifierSource = {
  modifiersOf: (records, { id }) => tagModifiers(records.find(Follower, id) ?? { tags: [] }),
};
