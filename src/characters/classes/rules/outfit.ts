import { CLASS_BONDS } from '../../../content/dungeon-world/classes/bonds';
import { STARTING_GEAR } from '../../../content/dungeon-world/classes/starting-gear';
import { type Chance, type Draft, type Outcome, pickOne, type Records, refuse } from '../../../engine';
import { bondsOf, companionNames, writeBond } from '../../bonds/rules/bonds';
import { playbookOf } from '../../compendium/rules/character-moves';
import { Character } from '../../party/records';
import { ClassChoice } from '../records';
import { storePicks } from './choose';
import { chooserOf, type Picks, withRestRolled } from './picks';
import { type GearPicks, giveStartingGear } from './starting-gear';

/** The class choice that records their starting gear, and so that they have been outfitted. */
const GEAR_CHOICE = 'starting-gear';

/** What a class gives beyond its numbers. */
export interface Outfit {
  /** By the place of each row of looks. */
  looks: Readonly<Record<number, string>>;
  gear: GearPicks;
  picks: Picks;
  /** By the place of each of the class's bonds, whom it is with. */
  bonds: Readonly<Record<number, string>>;
  /** A graduate may do without the class's gear. */
  skipGear?: boolean;
}

export const OPEN_OUTFIT: Outfit = { looks: {}, gear: {}, picks: {}, bonds: {} };

export function awaitsOutfit(records: Records, id: string): boolean {
  return (
    playbookOf(records, id) in STARTING_GEAR &&
    !records.where(ClassChoice, 'character', id).some(({ choice }) => choice === GEAR_CHOICE)
  );
}

/** Someone with companions and no bond gets one at random, as the book asks for at least one. */
function writeStartingBonds(draft: Draft, id: string, partners: Outfit['bonds'], chance: Chance): void {
  const texts = CLASS_BONDS[playbookOf(draft, id)] ?? [];
  for (const [place, text] of texts.entries()) {
    const partner = partners[place]?.trim();
    if (partner) writeBond(draft, { id, partner, text });
  }
  const character = draft.get(Character, id);
  const names = companionNames(draft, character.party, id);
  if (names.length > 0 && bondsOf(draft, character).length === 0)
    writeBond(draft, { id, partner: pickOne(chance, names), text: pickOne(chance, texts) });
}

/** Gives someone with a class its looks, gear, choices and bonds. Open gear and choices are rolled. */
export function outfitCharacter(
  draft: Draft,
  { id, ...outfit }: Outfit & { id: string },
  chance: Chance,
): Outcome {
  const { name, looks } = draft.get(Character, id);
  if (!awaitsOutfit(draft, id)) refuse(`${name} has no starting gear left to take.`);
  draft.update(Character, id, { looks: [looks, ...Object.values(outfit.looks)].filter(Boolean).join(', ') });
  const playbook = playbookOf(draft, id);
  const picked = outfit.skipGear ? [] : giveStartingGear(draft, { id, playbook, picks: outfit.gear }, chance);
  draft.add(ClassChoice, { character: id, choice: GEAR_CHOICE, picked });
  const { moves, picks } = chooserOf(draft, id);
  storePicks(draft, id, withRestRolled({ moves, picks: { ...picks, ...outfit.picks } }, chance));
  writeStartingBonds(draft, id, outfit.bonds, chance);
  return { text: `${name} is ready to set out` };
}
