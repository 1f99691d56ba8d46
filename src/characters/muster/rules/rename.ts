import type { Draft, Outcome } from '../../../engine';
import { renameBondPartner } from '../../bonds/rules/bonds';
import { Character } from '../../party/records';
import { charactersIn } from '../../party/rules/parties';
import { VillagerOrigin } from '../records';
import { wordBond } from './bonds';

/** A typed bond holds only a name, so it is left alone if two of the party answer to that name. */
function renameInTypedBonds(draft: Draft, { party, name: before }: Character, name: string): void {
  const members = charactersIn(draft, party);
  // Longest first, so that "Olo the 2nd" is not taken for "Olo".
  const names = members
    .map((member) => member.name)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  if (names.filter((other) => other === before).length !== 1) return;
  const escaped = names.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyName = new RegExp(`(^|[^\\p{L}\\p{N}])(${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  for (const { id, bond } of members) {
    if (draft.where(VillagerOrigin, 'character', id)[0]?.worded === bond) continue;
    draft.update(Character, id, {
      bond: bond.replace(anyName, (all, lead, found) => (found === before ? lead + name : all)),
    });
  }
}

/** Gives a character a new name, in the bonds that name them too. A rolled bond knows them by their id. */
export function renameCharacter(draft: Draft, { id, name }: { id: string; name: string }): Outcome {
  const character = draft.get(Character, id);
  renameInTypedBonds(draft, character, name);
  renameBondPartner(draft, character, name);
  draft.update(Character, id, { name });
  for (const origin of draft.all(VillagerOrigin).filter(({ named }) => named.includes(id))) {
    const worded = wordBond(
      origin.bond,
      origin.named.map((who) => draft.find(Character, who)),
    );
    if (draft.find(Character, origin.character)?.bond === origin.worded)
      draft.update(Character, origin.character, { bond: worded });
    draft.update(VillagerOrigin, origin.id, { worded });
  }
  return { text: `${character.name} is now called ${name}` };
}
