import { type Action, type Draft, plainNote, type Records, type Starter } from '../../../engine';
import { Funnel } from '../records';
import { requireStarter, starterOf } from './starters';

export function funnelInPlay(records: Records): Funnel | undefined {
  return records.where(Funnel, 'playing', true).at(-1);
}

function setAside(draft: Draft): void {
  for (const { id } of draft.where(Funnel, 'playing', true)) draft.update(Funnel, id, { playing: false });
}

export const startFunnel: Action<string> = (draft, starter) => {
  const { title } = requireStarter(draft, starter);
  setAside(draft);
  draft.add(Funnel, { starter, playing: true, ticks: [], answers: [], notes: '' });
  return { text: `Started ${title}` };
};

export const resumeFunnel: Action<string> = (draft, id) => {
  setAside(draft);
  const { starter } = draft.update(Funnel, id, { playing: true });
  return { text: `Went back to ${requireStarter(draft, starter).title}` };
};

export const finishFunnel: Action<string> = (draft, id) => {
  const { starter } = draft.update(Funnel, id, { playing: false });
  return { text: `Finished ${requireStarter(draft, starter).title}` };
};

export function isTicked({ ticks }: Funnel, list: string, entry: string): boolean {
  return ticks.some((tick) => tick.list === list && tick.entry === entry);
}

/** Makes an entry the scene, if its list is one of places. */
export function enterScene(draft: Draft, funnel: string, list: string, entry: string): void {
  const lists = starterOf(draft, draft.get(Funnel, funnel).starter)?.lists;
  if (lists?.find(({ id }) => id === list)?.setsScene) draft.update(Funnel, funnel, { scene: entry });
}

export const tickOff: Action<{ funnel: string; list: string; entry: string; on: boolean }> = (
  draft,
  { funnel, list, entry, on },
) => {
  const others = draft.get(Funnel, funnel).ticks.filter((tick) => tick.list !== list || tick.entry !== entry);
  draft.update(Funnel, funnel, { ticks: on ? [...others, { list, entry }] : others });
  if (on) enterScene(draft, funnel, list, entry);
  return { text: `${on ? 'Used' : 'Unticked'}: ${entry}` };
};

/** A ticked entry may come once each session. A run that is set aside keeps its ticks. */
export function clearTicks(draft: Draft): void {
  const funnel = funnelInPlay(draft);
  if (funnel) draft.update(Funnel, funnel.id, { ticks: [] });
}

export const noteAnswer: Action<{ funnel: string; question: string; answer: string }> = (
  draft,
  { funnel, question, answer },
) => {
  const others = draft.get(Funnel, funnel).answers.filter((one) => one.question !== question);
  draft.update(Funnel, funnel, { answers: answer ? [...others, { question, answer }] : others });
  return { text: answer ? `Answered: ${question} “${plainNote(answer)}”` : `Cleared: ${question}` };
};

export interface FunnelRun {
  funnel: Funnel;
  starter: Starter;
}

/** The funnel in play, with its starter. */
export function currentRun(records: Records): FunnelRun | undefined {
  const funnel = funnelInPlay(records);
  const starter = funnel && starterOf(records, funnel.starter);
  return funnel && starter && { funnel, starter };
}
