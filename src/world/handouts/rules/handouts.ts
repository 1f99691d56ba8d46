import { type Action, type Fields, listed, type Outcome } from '../../../engine';
import { Handout } from '../records';

export const HANDOUT_ICON = 'gi:wood-frame';

export const handoutTitle = ({ title }: Handout): string => title || 'Handout';
export const handoutRoute = (id: string): string => `/handouts/${id}`;

/** "all players", "Ann and Bo", or nothing while it is secret. */
export function recipientsText({ everyone, players }: Handout): string {
  if (everyone) return 'all players';
  return players.length > 0 ? listed(players) : '';
}

export const addHandout: Action<Partial<Fields<Handout>>, Outcome & { id: string }> = (draft, fields) => {
  const { id, title } = draft.add(Handout, {
    title: '',
    text: '',
    notes: '',
    everyone: false,
    players: [],
    ...fields,
  });
  return { text: title ? `New handout: ${title}` : 'New handout', id };
};

export type HandoutChange = Partial<Pick<Handout, 'title' | 'text' | 'notes' | 'picture'>>;

export const changeHandout: Action<HandoutChange & { id: string }> = (draft, { id, ...change }) => ({
  text: `Edited ${handoutTitle(draft.update(Handout, id, change))}`,
});

/** Says who has it from now on. With no one, it is taken back. */
export const giveHandout: Action<{ id: string; everyone?: boolean; players?: readonly string[] }> = (
  draft,
  { id, everyone = false, players = [] },
) => {
  const handout = draft.update(Handout, id, { everyone, players: everyone ? [] : [...new Set(players)] });
  const [title, recipients] = [handoutTitle(handout), recipientsText(handout)];
  return { text: recipients ? `Gave ${title} to ${recipients}` : `Took back ${title}` };
};

export const removeHandout: Action<string> = (draft, id) => {
  const title = handoutTitle(draft.get(Handout, id));
  draft.remove(Handout, id);
  return { text: `Removed ${title}` };
};
