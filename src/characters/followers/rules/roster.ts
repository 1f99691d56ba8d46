import type { Draft, Fields, MonsterStats, Outcome } from '../../../engine';
import { fieldName, listed, NAME_LIMIT, parseNotation } from '../../../engine';
import { addFoes, removeFoe, statsOf } from '../../fight/rules/foes';
import { Dependant, Foe, FoeGroup, Follower } from '../../party/records';
import { getCreature } from '../../party/rules/creatures';
import { armorWithShield, hasTag } from '../../party/rules/follower-stats';
import { carriedNames } from '../../party/rules/giving';
import { hpUnderNewMax } from '../../party/rules/health';
import { ensureParty } from '../../party/rules/parties';
import { damageOf, withDamageBonus } from './followers';

export type FollowerPatch = Partial<Fields<Follower>>;
export type AddedFollower = Outcome & { id: string };

const FOLLOWER_DEFAULTS = {
  quality: 0,
  loyalty: 1,
  cost: '',
  paid: false,
  tags: [],
  hp: 6,
  maxHp: 6,
  armor: 0,
  shield: false,
  load: 2,
  attack: '',
  attackTags: ['close'],
  damage: 'd6',
  description: '',
  instinct: '',
  moves: [],
  qualities: [],
  steps: [],
};

export function addFollower(draft: Draft, fields: FollowerPatch & { name: string }): AddedFollower {
  const { name } = fields;
  const party = ensureParty(draft).id;
  const mouth = draft.add(Dependant, { party, name, rationsADay: 1 }).id;
  const { id } = draft.add(Follower, { ...FOLLOWER_DEFAULTS, ...fields, party, mouth });
  return { text: `${name} now follows the party`, id };
}

/** Also renames the dependant record that stores their appetite. */
export function changeFollower(draft: Draft, { id, ...patch }: FollowerPatch & { id: string }): Outcome {
  const before = draft.get(Follower, id);
  if (patch.damage) parseNotation(patch.damage);
  const hp = hpUnderNewMax(before, patch.maxHp ?? before.maxHp);
  const { name } = draft.update(Follower, id, { hp, ...patch });
  draft.update(Dependant, before.mouth, { name });
  const changes = Object.entries(patch).map(
    ([key, value]) =>
      `${key === 'hp' ? 'HP' : fieldName(key)}${typeof value === 'number' ? ` ${value}` : ' changed'}`,
  );
  return { text: `${name}: ${listed(changes)}` };
}

/** What they carry goes with them. */
export function dismissFollower(draft: Draft, id: string): Outcome {
  const follower = draft.get(Follower, id);
  const carried = listed(carriedNames(draft, follower));
  draft.remove(Dependant, follower.mouth);
  draft.remove(Follower, id);
  return { text: `${follower.name} left the party${carried && `, with ${carried}`}` };
}

export function asMonster(follower: Follower): MonsterStats {
  const { organization, tags, maxHp } = follower;
  return {
    ...follower,
    tags: organization ? [organization, ...tags] : tags,
    hp: maxHp,
    armor: armorWithShield(follower),
    damage: damageOf(follower),
  };
}

/** They join the fight against the party, with the HP that they have left. */
export function turnFollowerIntoFoe(draft: Draft, id: string): Outcome {
  const follower = draft.get(Follower, id);
  const others = new Set(draft.all(Foe).map((foe) => foe.id));
  addFoes(draft, { monster: asMonster(follower), count: 1 });
  for (const foe of draft.all(Foe)) if (!others.has(foe.id)) draft.update(Foe, foe.id, { hp: follower.hp });
  return { text: `${dismissFollower(draft, id).text}, and turned on them` };
}

export function addFollowerFromMonster(draft: Draft, monster: MonsterStats): AddedFollower {
  const organization = monster.tags.find((tag) => /^(solitary|group|horde)$/i.test(tag));
  const tags = monster.tags.filter((tag) => tag !== organization);
  // A stat block's damage already holds a Warrior's +1.
  const damage = withDamageBonus(monster.damage, -Number(hasTag(monster, 'Warrior')));
  return addFollower(draft, { ...statsOf(monster), maxHp: monster.hp, organization, tags, damage });
}

/** One foe changes sides, with the HP that they have left. */
export function turnFoeIntoFollower(draft: Draft, id: string): AddedFollower {
  const foe = draft.get(Foe, id);
  const joined = addFollowerFromMonster(draft, {
    ...draft.get(FoeGroup, foe.group),
    name: getCreature(draft, id).name.slice(0, NAME_LIMIT),
  });
  draft.update(Follower, joined.id, { hp: foe.hp });
  removeFoe(draft, id);
  return joined;
}
