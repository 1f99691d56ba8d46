import {
  addFoes,
  addFollower,
  Foe,
  FoeGroup,
  Follower,
  turnFoeIntoFollower,
  turnFollowerIntoFoe,
} from '../../../characters';
import {
  type Action,
  BLANK_MONSTER,
  joinParts,
  type MonsterStats,
  type Outcome,
  refuse,
} from '../../../engine';
import { Person } from '../records';

function descriptionOf({ role, traits, knack }: Person): string {
  return joinParts(role, traits, knack);
}

function checkAlive({ name, dead }: Person): void {
  if (dead) refuse(`${name} is dead.`);
}

/** They join with a follower's average figures or, if they are in the fight, with those that they have there. */
export const makeFollower: Action<string, Outcome & { id: string }> = (draft, id) => {
  const person = draft.get(Person, id);
  const { name, instinct } = person;
  checkAlive(person);
  if (draft.find(Follower, person.follower)) refuse(`${name} follows the party already.`);
  const [foe] = person.foe ? draft.where(Foe, 'group', person.foe) : [];
  const joined = foe
    ? turnFoeIntoFollower(draft, foe.id)
    : addFollower(draft, { name, instinct, description: descriptionOf(person) });
  draft.update(Person, id, { follower: joined.id, foe: undefined, met: true });
  return joined;
};

/** They join the fight with the figures of `fightsAs`. A follower leaves the party, and keeps their own. */
export const makeFoe: Action<{ id: string; fightsAs?: MonsterStats }> = (
  draft,
  { id, fightsAs = BLANK_MONSTER },
) => {
  const person = draft.get(Person, id);
  checkAlive(person);
  if (draft.find(FoeGroup, person.foe)) refuse(`${person.name} is in the fight already.`);
  const follower = draft.find(Follower, person.follower);
  const monster = {
    ...fightsAs,
    name: person.name,
    instinct: person.instinct || fightsAs.instinct,
    description: descriptionOf(person),
  };
  const joined = follower ? turnFollowerIntoFoe(draft, follower.id) : addFoes(draft, { monster, count: 1 });
  draft.update(Person, id, { foe: draft.all(Foe).at(-1)?.group, follower: undefined, met: true });
  return joined;
};
