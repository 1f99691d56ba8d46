import type { Action, Link, Records, Revision, Starter } from '../../../engine';
import { Roller, refuse, registryOf, starterTables, textOf } from '../../../engine';
import { Funnel, FunnelResult } from '../records';
import { enterScene } from './play';
import { requireStarter } from './starters';

function starterOfFunnel(records: Records, funnel: string): Starter {
  return requireStarter(records, records.get(Funnel, funnel).starter);
}

function linkTo(starter: Starter, from: string): Link {
  const { name, dice, unit } = starter.moves.find(({ id }) => id === from) ?? {};
  if (dice) return { dice, title: name, ...(unit && { unit: [unit.replace(/s$/, ''), unit] }) };
  if (!starterTables(starter).some(({ id }) => id === from)) refuse('That list has no entries to roll.');
  return { table: from };
}

/** Rolls a numbered list, or a move's number. With a `total`, the GM has chosen instead. */
export const rollResult: Action<{ funnel: string; from: string; total?: number }> = (
  draft,
  { funnel, from, total },
  chance,
) => {
  const starter = starterOfFunnel(draft, funnel);
  const roller = new Roller(registryOf(starterTables(starter)), chance);
  const link = linkTo(starter, from);
  const line = roller.roll(link, total);
  draft.add(FunnelResult, { funnel, from, line });
  enterScene(draft, funnel, from, textOf(line));
  return { text: `${line.title}: ${textOf(line)}` };
};

export const reviseResult: Action<{ id: string; revision: Revision }> = (draft, { id, revision }, chance) => {
  const result = draft.get(FunnelResult, id);
  const roller = new Roller(registryOf(starterTables(starterOfFunnel(draft, result.funnel))), chance);
  const line = roller.revise(result.line, [], revision);
  draft.update(FunnelResult, id, { line });
  if (draft.get(Funnel, result.funnel).scene === textOf(result.line))
    enterScene(draft, result.funnel, result.from, textOf(line));
  return { text: `${line.title}: ${textOf(line)}` };
};

export const removeResult: Action<string> = (draft, id) => {
  const { line } = draft.get(FunnelResult, id);
  draft.remove(FunnelResult, id);
  return { text: `Struck out: ${textOf(line)}` };
};
