import type { Draft, Outcome, Records } from '../../../engine';
import { counted, MonsterStats, parseNotation, range, refuse, same } from '../../../engine';
import { FOE_LIMIT, Foe, FoeGroup } from '../../party/records';
import { canAct, getCreature } from '../../party/rules/creatures';
import { hpUnderNewMax } from '../../party/rules/health';

export function foesOf(records: Records, group: string): Foe[] {
  return records.where(Foe, 'group', group);
}

/** "Thornling × 3, Natofax", for those still standing. */
export function fightText(records: Records): string {
  return records
    .all(FoeGroup)
    .flatMap(({ id, name }) => {
      const count = foesOf(records, id).filter(canAct).length;
      return count > 0 ? nameWithCount(name, count) : [];
    })
    .join(', ');
}

function nameWithCount(name: string, count: number): string {
  return count > 1 ? `${name} × ${count}` : name;
}

/** The stat block alone, from anything that carries one. */
export function statsOf(monster: MonsterStats): MonsterStats {
  const keys = Object.keys(MonsterStats.entries) as (keyof MonsterStats)[];
  const stats = Object.fromEntries(keys.map((key) => [key, monster[key]])) as MonsterStats;
  return { ...stats, name: monster.name.trim(), damage: monster.damage.trim() };
}

function checkedStats(monster: MonsterStats): MonsterStats {
  const stats = statsOf(monster);
  if (!stats.name) refuse('Give the foe a name.');
  if (stats.damage) parseNotation(stats.damage);
  return stats;
}

function checkRoomFor(records: Records, count: number): void {
  if (records.all(Foe).length + count > FOE_LIMIT) refuse(`A fight can hold at most ${FOE_LIMIT} foes.`);
}

function addToGroup(draft: Draft, { id, hp }: FoeGroup, count: number): void {
  const last = Math.max(0, ...foesOf(draft, id).map(({ number }) => number));
  for (const number of range(last + 1, last + count)) draft.add(Foe, { group: id, number, hp });
}

/** Starts a fight or joins the one under way. More of the same monster are numbered on from the last. */
export function addFoes(draft: Draft, { monster, count }: { monster: MonsterStats; count: number }): Outcome {
  const stats = checkedStats(monster);
  if (!Number.isInteger(count) || count < 1) refuse('Add at least one foe.');
  checkRoomFor(draft, count);
  const group =
    draft.all(FoeGroup).find((other) => same(statsOf(other), stats)) ?? draft.add(FoeGroup, stats);
  addToGroup(draft, group, count);
  return { text: `${nameWithCount(stats.name, count)} joined the fight` };
}

/** Changes how many of a monster there are. The last to come leave first. */
export function setFoeCount(draft: Draft, { id, count }: { id: string; count: number }): Outcome {
  const group = draft.get(FoeGroup, id);
  const foes = [...foesOf(draft, id)].sort((a, b) => a.number - b.number);
  if (!Number.isInteger(count) || count < 1) refuse('Keep at least one foe.');
  checkRoomFor(draft, count - foes.length);
  if (count > foes.length) addToGroup(draft, group, count - foes.length);
  for (const foe of foes.slice(count)) draft.remove(Foe, foe.id);
  return { text: `${group.name}: ${count} in the fight` };
}

export function changeFoeGroup(
  draft: Draft,
  { id, ...patch }: { id: string } & Partial<MonsterStats>,
): Outcome {
  const before = draft.get(FoeGroup, id);
  const { name, hp } = draft.update(FoeGroup, id, checkedStats({ ...before, ...patch }));
  for (const foe of foesOf(draft, id))
    draft.update(Foe, foe.id, { hp: hpUnderNewMax({ hp: foe.hp, maxHp: before.hp }, hp) });
  return { text: `Changed ${name}` };
}

/** For one that flees, or was added by mistake. */
export function removeFoe(draft: Draft, id: string): Outcome {
  const foe = draft.get(Foe, id);
  const { name } = getCreature(draft, id);
  draft.remove(Foe, id);
  if (foesOf(draft, foe.group).length === 0) draft.remove(FoeGroup, foe.group);
  return { text: `${name} left the fight` };
}

export function endFight(draft: Draft): Outcome {
  const foes = draft.all(Foe);
  if (foes.length === 0) refuse('There is no fight to end.');
  for (const { id } of draft.all(FoeGroup)) draft.remove(FoeGroup, id);
  return {
    text: `The fight ended with ${foes.length - foes.filter(canAct).length} of ${counted(foes.length, 'foe')} down`,
  };
}
