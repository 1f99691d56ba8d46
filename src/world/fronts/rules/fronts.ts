import { CustomMove } from '../../../characters';
import { STAKES_QUESTION } from '../../../content/rushlight/fronts/tables';
import { type Action, type Outcome, type Records, Roller, refuse, registryOf } from '../../../engine';
import { AlmanacPage } from '../../almanac/records';
import { Place } from '../../places/records';
import { Danger, Front, Stake } from '../records';
import { rollDanger } from './dangers';
import { hasSecretName, signsOf } from './signs';

export function frontPath({ id }: { id: string }): string {
  return `/world/fronts/${id}`;
}

export function frontTypeText({ type }: Front): string {
  return type === 'campaign' ? 'Campaign front' : 'Adventure front';
}

/** The campaign front, then the newest first. */
export function frontsInOrder(records: Records): Front[] {
  const rank = ({ type }: Front): number => Number(type !== 'campaign');
  return [...records.all(Front)].reverse().sort((a, b) => rank(a) - rank(b));
}

export const addFront: Action<string, Outcome & { id: string }> = (draft, name) => {
  const { id } = draft.add(Front, { name, doom: '' });
  return { text: `A new front: ${name}`, id };
};

/** Two dangers and a stakes question, named after the first danger. */
export const rollFront: Action<void, Outcome & { id: string }> = (draft, _, chance) => {
  const { id: front } = addFront(draft, '', chance);
  const { subtype, doomType } = draft.get(Danger, rollDanger(draft, front, chance).id);
  rollDanger(draft, front, chance);
  addStake(draft, { front }, chance);
  const { name } = draft.update(Front, front, { name: `${doomType} of the ${subtype}` });
  return { text: `A new front: ${name}`, id: front };
};

/** The front's signs stay on the map, without its name. */
export const removeFront: Action<string> = (draft, front) => {
  const { name } = draft.get(Front, front);
  for (const sign of signsOf(draft, front))
    if (hasSecretName(draft, sign)) draft.update(Place, sign.id, { name: '' });
  for (const { id } of draft.where(AlmanacPage, 'front', front))
    draft.update(AlmanacPage, id, { front: undefined });
  draft.remove(Front, front);
  return { text: `Removed the front ${name}` };
};

/** With no `text`, it is rolled. */
export const addStake: Action<{ front: string; text?: string }> = (draft, { front, ...typed }, chance) => {
  const text = typed.text ?? new Roller(registryOf([STAKES_QUESTION]), chance).roll(STAKES_QUESTION.id).text;
  draft.add(Stake, { front, text: text.trim() || refuse('Type the question first.'), answer: '' });
  return { text: `At stake in ${draft.get(Front, front).name}: ${text}` };
};

export const removeStake: Action<string> = (draft, id) => {
  draft.remove(Stake, id);
  return { text: 'Removed a stakes question' };
};

export const addCustomMove: Action<{ front: string; name: string }, Outcome & { id: string }> = (
  draft,
  move,
) => {
  const { id } = draft.add(CustomMove, { ...move, text: '' });
  return { text: `A custom move of ${draft.get(Front, move.front).name}: ${move.name}`, id };
};

export const removeCustomMove: Action<string> = (draft, id) => {
  const { name } = draft.get(CustomMove, id);
  draft.remove(CustomMove, id);
  return { text: `Removed the move ${name}` };
};

/** Each question, with its answer if play has given one. */
export function stakeLines(records: Records, front: string): string[] {
  return records.where(Stake, 'front', front).map(({ text, answer }) => `${text} ${answer}`.trim());
}
