import { STARTERS } from '../../../content/funnel-world/starters/starters';
import { type Action, NAME_LIMIT, type Outcome, type Records, refuse, type Starter } from '../../../engine';
import { Funnel, OwnStarter } from '../records';

export function starterOf(records: Records, id: string): Starter | undefined {
  return STARTERS.find((starter) => starter.id === id) ?? records.find(OwnStarter, id);
}

export function requireStarter(records: Records, id: string): Starter {
  return starterOf(records, id) ?? refuse('That starter is no longer here.');
}

const COPY_MARK = ' (copy)';

const BLANK: Starter = {
  id: '',
  title: 'My starter',
  hook: '',
  intro: '',
  advice: '',
  questions: [],
  stakes: [],
  impressions: [],
  moves: [],
  lists: [],
  monsters: [],
};

/** Adds a starter of one's own: blank, or a copy of another. */
export const writeStarter: Action<string | undefined, Outcome & { id: string }> = (draft, from) => {
  const { id: _id, icon: _icon, source, ...parts } = from ? requireStarter(draft, from) : BLANK;
  const { id } = draft.add(OwnStarter, {
    ...parts,
    title: from ? parts.title.slice(0, NAME_LIMIT - COPY_MARK.length) + COPY_MARK : parts.title,
  });
  // Moves are opened by id from anywhere, so a copy's must not share the original's ids.
  draft.update(OwnStarter, id, {
    moves: parts.moves.map((move, index) => ({ ...move, id: `${id}/${index + 1}` })),
  });
  return { id, text: from ? `Copied ${parts.title}` : 'Began a starter' };
};

/** An id that none of these moves or lists has. */
export function nextPartId({ id, moves, lists }: Starter): string {
  const numbers = [...moves, ...lists].map((part) => Number(part.id.split('/').at(-1)) || 0);
  return `${id}/${Math.max(0, ...numbers) + 1}`;
}

export const removeFunnel: Action<string> = (draft, id) => {
  const { title } = requireStarter(draft, draft.get(Funnel, id).starter);
  draft.remove(Funnel, id);
  return { text: `Deleted a run of ${title}` };
};

export const removeStarter: Action<string> = (draft, id) => {
  const { title } = draft.get(OwnStarter, id);
  draft.remove(OwnStarter, id);
  return { text: `Deleted ${title}` };
};
