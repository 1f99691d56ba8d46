import { byId, counted, type Draft, listed, type Outcome, type Records, refuse, sum } from '../../../engine';
import { Character, Dependant, Item, Party } from '../records';
import { type Creature, creaturesIn, storesIn } from './creatures';
import { spendUses } from './inventory';

/** A party's food, and who eats it. */
export interface FoodSupply {
  stock: number;
  carried: Item[];
  rations: number;
  provisions: number;
  eaters: Creature[];
  rationsADay: number;
  /** Whole days on which everyone eats; undefined if no one does. */
  days: number | undefined;
}

function dailyRationsOf(eaters: readonly Creature[]): number {
  return sum(eaters.map((eater) => eater.rationsADay));
}

export function foodSupplyOf(records: Records, party: string): FoodSupply {
  const { rations: stock, provisions = 0 } = records.get(Party, party);
  const creatures = creaturesIn(records, party);
  const vehicles = storesIn(records, party).filter(({ id }) => records.get(Dependant, id).vehicle);
  const carried = [...creatures, ...vehicles]
    .flatMap(({ id }) => records.where(Item, 'owner', id))
    .filter((item) => item.unit === 'rations' && item.quantity > 0 && item.uses > 0)
    .sort(byId);
  const eaters = creatures.filter((eater) => eater.rationsADay > 0);
  const rations = stock + sum(carried.map((item) => item.uses));
  const rationsADay = dailyRationsOf(eaters);
  const days = rationsADay > 0 ? Math.floor(rations / rationsADay) + provisions : undefined;
  return { stock, carried, rations, provisions, eaters, rationsADay, days };
}

export function foodDaysText({ days, rations, provisions }: FoodSupply): string {
  if (rations + provisions === 0) return 'No food';
  if (days === undefined) return 'No one to feed';
  return days === 0 ? 'Under a day' : counted(days, 'day');
}

/** "19 rations, 6 mouths". */
export function foodSupplyText({ rations, provisions, eaters }: FoodSupply): string {
  const more = provisions > 0 ? `${counted(provisions, 'provision')}, ` : '';
  return `${counted(rations, 'ration')}, ${more}${counted(eaters.length, 'mouth')}`;
}

/** Takes up to `wanted` rations, from the stock and then from what people carry. Returns how many it found. */
export function takeRations(draft: Draft, party: string, wanted: number): number {
  const { stock, carried } = foodSupplyOf(draft, party);
  let taken = 0;
  const takeFrom = (held: number): number => {
    const share = Math.min(held, wanted - taken);
    taken += share;
    return held - share;
  };
  draft.update(Party, party, { rations: takeFrom(stock) });
  for (const { id, uses } of carried) spendUses(draft, { id, by: uses - takeFrom(uses) });
  return taken;
}

/** A proposal for a day with too little food: the hungriest eat first, and among equals characters, then followers, then dependants. */
export function whoGoesWithout({ eaters, rations, provisions }: FoodSupply): string[] {
  if (provisions > 0) return [];
  const without: string[] = [];
  let left = rations;
  for (const eater of [...eaters].sort((a, b) => (b.daysHungry ?? 0) - (a.daysHungry ?? 0))) {
    if (eater.rationsADay <= left) left -= eater.rationsADay;
    else without.push(eater.id);
  }
  return without;
}

function setHunger(draft: Draft, { type, eaterId }: Creature, daysHungry: number | undefined): void {
  draft.update<Character | Dependant>(type === 'character' ? Character : Dependant, eaterId, { daysHungry });
}

/** Everyone is fed, and no rations are used. */
export function feedWithoutRations(draft: Draft, party: string): void {
  for (const eater of foodSupplyOf(draft, party).eaters) setHunger(draft, eater, undefined);
}

export interface MealPlan {
  /** Those who go hungry. */
  without?: readonly string[];
  /** Opens a provision even if there are enough rations. */
  provision?: boolean;
}

function isFed({ id, eaterId }: Creature, { without = [] }: MealPlan): boolean {
  return !without.includes(id) && !without.includes(eaterId);
}

/** What a meal takes: a provision, or else `rations`, of which `lacking` are not there. */
export function mealCost(
  food: FoodSupply,
  plan: MealPlan,
): { opensProvision: boolean; rations: number; lacking: number } {
  const wanted = dailyRationsOf(food.eaters.filter((eater) => isFed(eater, plan)));
  const opensProvision = food.provisions > 0 && wanted > 0 && (plan.provision || wanted > food.rations);
  const rations = opensProvision ? 0 : wanted;
  return { opensProvision, rations, lacking: Math.max(0, rations - food.rations) };
}

export interface Meal extends Outcome {
  eaten: number;
  fed: Creature[];
  unfed: Creature[];
}

/** One day's food for everyone who is not named in `without`. A provision is opened if asked for, or if rations fall short. */
export function eat(draft: Draft, { party, ...plan }: { party: string } & MealPlan): Meal {
  const food = foodSupplyOf(draft, party);
  const { eaters, rations, provisions } = food;
  if (eaters.length === 0) refuse('There is no one to feed.');
  const fed = eaters.filter((eater) => isFed(eater, plan));
  const unfed = eaters.filter((eater) => !fed.includes(eater));
  const { opensProvision: opened, rations: wanted, lacking } = mealCost(food, plan);
  if (opened) draft.update(Party, party, { provisions: provisions - 1 });
  if (lacking > 0) {
    refuse(
      `That meal takes ${counted(wanted, 'ration')}, and the party has ${rations}. Pick who goes without.`,
    );
  }
  const eaten = takeRations(draft, party, wanted);
  for (const eater of fed) setHunger(draft, eater, undefined);
  for (const eater of unfed) setHunger(draft, eater, (eater.daysHungry ?? 0) + 1);
  const names = fed.length > 0 ? listed(unfed.map(({ name }) => name)) : 'Everyone';
  const hunger = unfed.length > 0 ? `. ${names} went without` : '';
  const meal = opened ? `1 provision, ${provisions - 1}` : `${counted(eaten, 'ration')}, ${rations - eaten}`;
  return { text: `Ate ${meal} left${hunger}`, eaten, fed, unfed };
}
