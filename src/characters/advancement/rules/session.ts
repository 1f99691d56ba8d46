import { END_OF_SESSION_QUESTIONS } from '../../../content/dungeon-world/moves/session';
import { type Draft, listed, type Outcome } from '../../../engine';
import { Bond } from '../../bonds/records';
import { bondsOf, writeBond } from '../../bonds/rules/bonds';
import { clearTicks } from '../../funnel/rules/play';
import { clearBoons } from '../../moves/rules/tokens';
import { Character } from '../../party/records';
import { livingCharactersIn } from '../../party/rules/parties';

export type Question = keyof typeof END_OF_SESSION_QUESTIONS;

export interface SessionAnswers {
  yes: readonly Question[];
  /** The new bond of each character whose old one is resolved. It may be left empty for now. */
  bonds: Readonly<Record<string, string>>;
  /** By character, the id of the bond that is resolved. By default it is their first. */
  resolved?: Readonly<Record<string, string>>;
  /** By character, whom the new bond is with. */
  partners?: Readonly<Record<string, string>>;
  /** Those who lived up to their alignment. */
  aligned: readonly string[];
}

/** Only villagers earn XP for seeing a comrade die. */
export function questionsFor(members: readonly Character[]): Question[] {
  const villagers = members.some(({ level }) => level === 0);
  return (Object.keys(END_OF_SESSION_QUESTIONS) as Question[]).filter(
    (question) => villagers || question !== 'witnessed',
  );
}

function sessionXp(character: Character, { yes, bonds, aligned }: SessionAnswers): number {
  const shared = questionsFor([character]).filter((question) => yes.includes(question)).length;
  return (
    shared + Number(character.id in bonds) + Number(character.level > 0 && aligned.includes(character.id))
  );
}

/** "3 XP each", or "4 XP for Olo; 3 XP for the rest". */
export function awardsText(living: readonly Character[], answers: SessionAnswers): string {
  const amounts = [...new Set(living.map((member) => sessionXp(member, answers)))].sort((a, b) => b - a);
  if (amounts.length < 2) return `${amounts[0] ?? 0} XP each`;
  const awards = amounts.map((xp, place) => {
    const names = living.filter((member) => sessionXp(member, answers) === xp).map(({ name }) => name);
    return `${xp} XP for ${place === amounts.length - 1 && names.length > 2 ? 'the rest' : listed(names)}`;
  });
  return awards.join('; ');
}

/** A villager's new bond takes the old one's place. Someone with a class gets a record for it. */
function replaceBond(draft: Draft, member: Character, { bonds, resolved, partners }: SessionAnswers): void {
  const { id, level } = member;
  const text = bonds[id]?.trim();
  if (text === undefined) return;
  const held = bondsOf(draft, member);
  const old = held.find((bond) => bond.id === resolved?.[id]) ?? held[0];
  if (old && old.id !== id) draft.remove(Bond, old.id);
  else draft.update(Character, id, { bond: '' });
  if (!text) return;
  if (level === 0 && !draft.get(Character, id).bond) draft.update(Character, id, { bond: text });
  else writeBond(draft, { id, text, partner: partners?.[id] ?? '' });
}

export function endSession(draft: Draft, { party, ...answers }: SessionAnswers & { party: string }): Outcome {
  const living = livingCharactersIn(draft, party);
  for (const member of living) {
    draft.update(Character, member.id, { xp: member.xp + sessionXp(member, answers) });
    replaceBond(draft, member, answers);
  }
  clearBoons(draft);
  clearTicks(draft);
  const awards = living.length > 0 ? `: ${awardsText(living, answers)}` : '';
  return { text: [`End of Session${awards}`, ...answersText(living, answers)].join('. ') };
}

function answersText(living: readonly Character[], { yes, bonds, aligned }: SessionAnswers): string[] {
  const namesOf = (members: readonly Character[]): string => listed(members.map(({ name }) => name));
  const resolved = namesOf(living.filter(({ id }) => id in bonds));
  const livedUp = namesOf(living.filter(({ id, level }) => level > 0 && aligned.includes(id)));
  return [
    ...yes.map((question) => `${END_OF_SESSION_QUESTIONS[question]} Yes`),
    resolved && `Bond resolved: ${resolved}`,
    livedUp && `Alignment met: ${livedUp}`,
  ].filter(Boolean);
}
