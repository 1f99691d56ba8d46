import type { Draft, Outcome } from '../../../engine';
import { Character } from '../../party/records';
import { charactersIn } from '../../party/rules/parties';
import { VillagerOrigin } from '../records';

/** Gives a character a new name, in their party's bonds too. */
export function renameCharacter(draft: Draft, { id, name }: { id: string; name: string }): Outcome {
  const character = draft.get(Character, id);
  const party = charactersIn(draft, character.party);
  // Longest first, so that "Olo the 2nd" is not taken for "Olo".
  const names = party
    .map((member) => member.name)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const escaped = names.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyName = new RegExp(`(^|[^\\p{L}\\p{N}])(${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  const renamed = (text: string): string =>
    text.replace(anyName, (all, before, found) => (found && found === character.name ? before + name : all));
  draft.update(Character, id, { name });
  for (const member of party) draft.update(Character, member.id, { bond: renamed(member.bond) });
  for (const origin of draft.all(VillagerOrigin)) {
    if (origin.named.includes(id))
      draft.update(VillagerOrigin, origin.id, { worded: renamed(origin.worded) });
  }
  return { text: `${character.name} is now called ${name}` };
}
