import { GENDER, SCORE } from '../../../content/funnel-world/villagers/basics';
import { OCCUPATION } from '../../../content/funnel-world/villagers/occupations';
import { PERSONALITY, PHYSICAL } from '../../../content/funnel-world/villagers/traits';
import type { Ability, Chance, Fields, Link, Records } from '../../../engine';
import { Roller, refuse, rowOf, type TableResult } from '../../../engine';
import { ABILITY_NAMES, type Character, type NEW_CHARACTER_FIELDS } from '../../party/records';
import { VILLAGER_DAMAGE, villagerHp, villagerLoad } from '../../party/rules/abilities';
import { charactersIn } from '../../party/rules/parties';
import { VillagerOrigin } from '../records';
import { nameTable, rollVillagerName } from './names';
import { VILLAGER_TABLES } from './tables';

type RolledFields = Omit<
  Fields<Character>,
  'party' | 'player' | keyof typeof NEW_CHARACTER_FIELDS | 'rationsADay'
>;

export function scoreLink(ability: Ability): Link {
  return { table: SCORE.id, title: ABILITY_NAMES[ability] };
}

export function occupationFields(occupation: TableResult): Pick<Character, 'occupation' | 'race' | 'icon'> {
  const { name, race, icon } =
    rowOf(OCCUPATION, occupation)?.effect ?? refuse('There is no such occupation.');
  return { occupation: name, race, icon };
}

/** The book's steps 1 to 9, in its order. */
export function rollVillager(
  luck: boolean,
  taken: ReadonlySet<string>,
  chance: Chance,
): [RolledFields, occupation: TableResult] {
  const roller = new Roller(VILLAGER_TABLES, chance);
  const score = (ability: Ability): number => Number(roller.roll(scoreLink(ability)).total);
  const scores = {
    str: score('str'),
    dex: score('dex'),
    con: score('con'),
    int: score('int'),
    wis: score('wis'),
    cha: score('cha'),
    luc: luck ? score('luc') : undefined,
  };
  const occupation = roller.roll(OCCUPATION.id);
  const job = occupationFields(occupation);
  const gender = roller.roll(GENDER.id).text;
  const rolled = {
    ...scores,
    ...job,
    gender,
    name: rollVillagerName(nameTable({ race: job.race, gender, name: '' }), taken, chance),
    looks: roller.roll(PHYSICAL.id).text,
    personality: roller.roll(PERSONALITY.id).text,
    hp: villagerHp(scores.con),
    maxHp: villagerHp(scores.con),
    load: villagerLoad(scores.str),
    damage: VILLAGER_DAMAGE,
  };
  return [rolled, occupation];
}

export function namesIn(records: Records, party: string): Set<string> {
  return new Set(charactersIn(records, party).map(({ name }) => name));
}

export function originOf(records: Records, character: string): VillagerOrigin {
  return (
    records.where(VillagerOrigin, 'character', character)[0] ?? refuse('That character was not mustered.')
  );
}
