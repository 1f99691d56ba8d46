import { BOND_BLANK } from '../../../content/dungeon-world/classes/bonds';
import { type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { Character } from '../../party/records';
import { requireActive } from '../../party/rules/creatures';
import { charactersIn, livingCharactersIn } from '../../party/rules/parties';
import { Bond } from '../records';

export const BOND_LIMIT = 30;

export type BondTerms = Pick<Bond, 'partner' | 'text'>;

export function bondText({ partner, text }: BondTerms): string {
  if (!partner) return text;
  return text.includes(BOND_BLANK) ? text.split(BOND_BLANK).join(partner) : `${partner}: ${text}`;
}

/** Every bond of theirs. The one kept on the character comes first, under the character's id. */
export function bondsOf(records: Records, { id, bond }: Character): (BondTerms & { id: string })[] {
  return [...(bond ? [{ id, partner: '', text: bond }] : []), ...records.where(Bond, 'character', id)];
}

export function companionNames(records: Records, party: string, except?: string): string[] {
  const others = livingCharactersIn(records, party).filter(({ id }) => id !== except);
  return [...new Set(others.map(({ name }) => name))].filter(Boolean);
}

function namesIn(text: string, names: readonly string[]): string[] {
  const spaced = (words: string): string => ` ${words.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
  let rest = spaced(text);
  // Longest first, so that "Olo the 2nd" is not taken for "Olo".
  return [...names]
    .sort((a, b) => b.length - a.length)
    .filter((name) => {
      const found = rest.includes(spaced(name));
      rest = rest.replaceAll(spaced(name), ' ');
      return found;
    });
}

/** How many bonds they have with each person. A bond with no partner counts for the companions that it names. */
export function bondCounts(records: Records, character: Character): Map<string, number> {
  const names = companionNames(records, character.party, character.id);
  const counts = new Map<string, number>();
  for (const { partner, text } of bondsOf(records, character))
    for (const name of partner ? [partner] : namesIn(text, names))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

export function writeBond(draft: Draft, { id, partner, text }: BondTerms & { id: string }): Outcome {
  const { name } = requireActive(draft, id);
  const terms = { partner: partner.trim(), text: text.trim() || refuse('Write the bond, or pick one.') };
  if (!terms.partner && terms.text.includes(BOND_BLANK)) refuse('Say whom the bond is with.');
  if (draft.where(Bond, 'character', id).length >= BOND_LIMIT)
    refuse(`A character can have at most ${BOND_LIMIT} bonds.`);
  draft.add(Bond, { character: id, ...terms });
  return { text: `${name} has a new bond: ${bondText(terms)}` };
}

export function removeBond(draft: Draft, id: string): Outcome {
  const bond = draft.get(Bond, id);
  draft.remove(Bond, id);
  return { text: `${draft.get(Character, bond.character).name} lost a bond: ${bondText(bond)}` };
}

/** Bonds follow a change of name, unless two of the party answer to the old one. */
export function renameBondPartner(draft: Draft, { party, name: before }: Character, name: string): void {
  const members = charactersIn(draft, party);
  if (!before || members.filter((member) => member.name === before).length !== 1) return;
  for (const bond of members.flatMap(({ id }) => draft.where(Bond, 'character', id)))
    if (bond.partner === before) draft.update(Bond, bond.id, { partner: name });
}
