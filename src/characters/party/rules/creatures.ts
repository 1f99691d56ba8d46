import { type Ability, type IconName, type Records, refuse } from '../../../engine';
import { Character, Dependant, Foe, FoeGroup, Follower, Item } from '../records';
import { modifierOf } from './abilities';
import { armorWithShield, followersOf, loadOf, speedOf } from './follower-stats';
import { livingCharactersIn } from './parties';
import { groupByPlayer } from './roster';

/**
 * Someone who can be hurt, healed, fed, chased or given gear. Rules read this view, so that they treat
 * every stored kind alike.
 */
export interface Creature {
  id: string;
  type: 'character' | 'follower' | 'dependant' | 'foe';
  /** Empty for a foe. */
  party: string;
  name: string;
  icon: IconName;
  /** Empty for all but a character whom someone plays. */
  player: string;
  /** At 0 HP a character with levels is `dying`, and a follower or foe is `down`. Only a character is ever `dead`. */
  state: 'standing' | 'dying' | 'down' | 'dead';
  /** Both are 0 for a dependant, who has no HP. */
  hp: number;
  maxHp: number;
  /** A character's is only what was entered by hand: `armorOf` adds gear and moves. */
  armor: number;
  /** In a chase. By a house rule, a character's is their Dexterity. */
  speed: number;
  load: number;
  coins: number;
  /** A dependant that carries riders or baggage. */
  mount: boolean;
  rationsADay: number;
  daysHungry?: number;
  /** The record that stores their hunger. It is their own id, but for a follower, who has a dependant's record too. */
  eaterId: string;
  /** What they add to a roll of this ability. A follower adds Quality to every one. */
  modifier: (ability: Ability) => number;
}

type StoredFields = Pick<Creature, 'id' | 'name'> & Partial<Creature>;
type DerivedFields = Pick<Creature, 'type' | 'icon'> & Partial<Creature>;

// Fields are copied by name, as spreading a whole record over defaults is far slower.
function toCreature(stored: StoredFields, derived: DerivedFields): Creature {
  const creature: Creature = {
    id: stored.id,
    type: derived.type,
    party: stored.party ?? '',
    name: stored.name,
    icon: derived.icon,
    player: stored.player ?? '',
    state: stored.hp === 0 ? 'down' : 'standing',
    hp: stored.hp ?? 0,
    maxHp: stored.maxHp ?? 0,
    armor: stored.armor ?? 0,
    speed: 10,
    load: stored.load ?? 0,
    coins: stored.coins ?? 0,
    mount: stored.mount ?? false,
    rationsADay: stored.rationsADay ?? 0,
    daysHungry: stored.daysHungry,
    eaterId: stored.id,
    modifier: () => 0,
  };
  return Object.assign(creature, derived);
}

export function characterState({ hp, death }: Character): Creature['state'] {
  return death !== undefined ? 'dead' : hp === 0 ? 'dying' : 'standing';
}

function fromCharacter(character: Character): Creature {
  return toCreature(character, {
    type: 'character',
    icon: character.icon,
    state: characterState(character),
    speed: character.dex,
    modifier: (ability) => modifierOf(character, ability),
  });
}

function fromFollower(records: Records, follower: Follower): Creature {
  const { rationsADay = 0, daysHungry } = records.find(Dependant, follower.mouth) ?? {};
  return toCreature(follower, {
    type: 'follower',
    icon: 'gi:hooded-figure',
    armor: armorWithShield(follower),
    speed: speedOf(follower),
    load: loadOf(follower),
    rationsADay,
    daysHungry,
    eaterId: follower.mouth,
    modifier: () => follower.quality,
  });
}

function fromDependant(dependant: Dependant): Creature {
  return toCreature(dependant, {
    type: 'dependant',
    icon: dependant.stash ? 'gi:locked-chest' : dependant.vehicle ? 'gi:old-wagon' : 'gi:donkey',
  });
}

function fromFoe(records: Records, { id, group, number, hp }: Foe): Creature {
  const { name, hp: maxHp, armor } = records.get(FoeGroup, group);
  const alone = number === 1 && records.where(Foe, 'group', group).length === 1;
  const stored = { id, name: alone ? name : `${name} ${number}`, hp, maxHp, armor };
  return toCreature(stored, { type: 'foe', icon: 'gi:wolf-head' });
}

/** A follower is also found by their `eaterId`. */
export function findCreature(records: Records, id: string | undefined): Creature | undefined {
  if (!id) return undefined;
  const character = records.find(Character, id);
  if (character) return fromCharacter(character);
  const follower = records.find(Follower, id) ?? records.where(Follower, 'mouth', id)[0];
  if (follower) return fromFollower(records, follower);
  const dependant = records.find(Dependant, id);
  if (dependant) return fromDependant(dependant);
  const foe = records.find(Foe, id);
  return foe && fromFoe(records, foe);
}

export function getCreature(records: Records, id: string): Creature {
  return findCreature(records, id) ?? refuse('That character is no longer here.');
}

/** For whoever is to roll or gain something. The dead are refused, and so is a follower or foe who is down. */
export function requireActive(records: Records, id: string): Creature {
  const creature = getCreature(records, id);
  if (creature.state === 'dead') refuse(`${creature.name} is dead.`);
  if (creature.state === 'down') refuse(`${creature.name} is out of the action.`);
  return creature;
}

/** A vehicle or a stash holds gear, and takes no other part in play. */
export function isStore({ stash, vehicle }: Partial<Dependant> = {}): boolean {
  return Boolean(stash || vehicle);
}

export function storesIn(records: Records, party: string): Creature[] {
  return records.where(Dependant, 'party', party).filter(isStore).map(fromDependant);
}

/** Everyone with the party but the dead: characters, then followers, then dependants. */
export function creaturesIn(records: Records, party: string): Creature[] {
  const followers = followersOf(records, party);
  const dependants = records
    .where(Dependant, 'party', party)
    .filter((one) => !isStore(one) && !followers.some(({ mouth }) => mouth === one.id));
  return [
    ...livingCharactersIn(records, party).map(fromCharacter),
    ...followers.map((follower) => fromFollower(records, follower)),
    ...dependants.map(fromDependant),
  ];
}

/** The living characters, then the followers: all who have HP and make moves. */
export function alliesIn(records: Records, party: string): Creature[] {
  return creaturesIn(records, party).filter(({ type }) => type !== 'dependant');
}

/** Whether they have HP left, and so can roll a move, run or take damage. */
export function canAct({ hp }: Pick<Creature, 'hp'>): boolean {
  return hp > 0;
}

/** A dependant that is no longer a mount keeps its baggage until that is handed on. */
export function canCarry(records: Records, { id, type, mount }: Creature): boolean {
  return (
    type !== 'dependant' ||
    mount ||
    isStore(records.find(Dependant, id)) ||
    records.where(Item, 'owner', id).length > 0
  );
}

/** The heading that they are listed under. */
export function headingOf({ type, player }: Creature): string {
  return { character: player, follower: 'Followers', dependant: 'Mounts and stores', foe: 'Foes' }[type];
}

export function groupCreatures(creatures: readonly Creature[]): [heading: string, members: Creature[]][] {
  return groupByPlayer(creatures.map((creature) => ({ ...creature, player: headingOf(creature) })));
}
