import { type Action, linkTo, type NoteLink, type Outcome, type Records, storedLink } from '../../../engine';
import { Person, Tie } from '../records';

export const addTie: Action<{ person: string; to: NoteLink; text?: string }, Outcome & { id: string }> = (
  draft,
  { person, to, text = '' },
) => {
  const { id, name } = draft.add(Tie, { person, ...storedLink(to), text });
  return { text: `Tied ${draft.get(Person, person).name} to ${name}`, id };
};

export const removeTie: Action<string> = (draft, id) => {
  const { person, name } = draft.get(Tie, id);
  draft.remove(Tie, id);
  return { text: `Untied ${draft.get(Person, person).name} from ${name}` };
};

/** Each as a link, then what it is. */
export function tieLines(records: Records, person: string): string[] {
  return records.where(Tie, 'person', person).map((tie) => linkTo(tie) + (tie.text && `: ${tie.text}`));
}
