import { type Action, type MonsterStats, type Outcome, refuse, same } from '../../../engine';
import { addMonsterToFight } from '../../bestiary/rules/number-appearing';
import { foesOf, statsOf } from '../../fight/rules/foes';
import { FoeGroup } from '../../party/records';
import { Encounter, EncounterGroup } from '../records';
import { encounterTitle, groupsOf } from './describe';

export const GROUP_LIMIT = 50;

type Added = Outcome & { id: string };

export const addEncounter: Action<{ owner: string; name?: string; notes?: string }, Added> = (
  draft,
  { owner, name = '', notes = '' },
) => {
  if (!Encounter.owner?.owner?.includes(draft.stored(owner)?.kind ?? ''))
    refuse('That room or place is no longer here.');
  const { id } = draft.add(Encounter, { owner, name, notes, fought: 0 });
  return { text: 'Added an encounter', id };
};

/** Without a `count`, the number appearing is rolled at each fight. */
export const addToEncounter: Action<{
  id: string;
  monster: MonsterStats;
  count?: number;
  source?: string;
}> = (draft, { id, monster: given, count, source }) => {
  const groups = groupsOf(draft, draft.get(Encounter, id).id);
  const monster = statsOf(given);
  if (!monster.name) refuse('Give the monster a name first.');
  if (groups.some((group) => same(statsOf(group.monster), monster)))
    refuse(`${monster.name} is in this encounter already. Change its number.`);
  if (groups.length >= GROUP_LIMIT) refuse(`An encounter holds at most ${GROUP_LIMIT} sorts of creature.`);
  draft.add(EncounterGroup, { owner: id, monster, ...(count && { count }), ...(source && { source }) });
  return { text: `Added ${monster.name} to an encounter` };
};

export const removeFromEncounter: Action<string> = (draft, id) => {
  const { name } = draft.get(EncounterGroup, id).monster;
  draft.remove(EncounterGroup, id);
  return { text: `Took ${name} out of an encounter` };
};

/** Saves the running fight as it began: every foe counts, standing or down. */
export const saveFight: Action<string, Added> = (draft, owner, chance) => {
  const groups = draft.all(FoeGroup).filter(({ id }) => foesOf(draft, id).length > 0);
  if (groups.length === 0) refuse('There is no fight to save.');
  if (groups.length > GROUP_LIMIT) refuse(`An encounter holds at most ${GROUP_LIMIT} sorts of creature.`);
  const { id } = addEncounter(draft, { owner }, chance);
  for (const group of groups)
    draft.add(EncounterGroup, { owner: id, monster: statsOf(group), count: foesOf(draft, group.id).length });
  return { text: 'Saved the fight as an encounter', id };
};

/** Starts a fight, or joins the one under way. */
export const startEncounter: Action<string> = (draft, id, chance) => {
  const encounter = draft.get(Encounter, id);
  const groups = groupsOf(draft, id);
  if (groups.length === 0) refuse('Add a creature to this encounter first.');
  const arrivals = groups.map(
    ({ monster, count }) => addMonsterToFight(draft, { monster, count }, chance).text,
  );
  draft.update(Encounter, id, { fought: encounter.fought + 1 });
  return { text: arrivals.join('. ') };
};

export const removeEncounter: Action<string> = (draft, id) => {
  const title = encounterTitle(draft, draft.get(Encounter, id));
  draft.remove(Encounter, id);
  return { text: `Removed ${title}` };
};
