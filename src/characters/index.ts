// What other domains may use: records and rules, and no screen.

export { hasXpToAdvance } from './advancement/rules/advance';
export { addMonsterToFight } from './bestiary/rules/number-appearing';
export { creatureSlotId } from './bestiary/rules/source';
export { opponentFrom } from './bestiary/rules/suggestions';
export { restCompanion } from './classes/rules/companion';
export { createCharacter } from './classes/rules/create';
export { OPEN_OUTFIT } from './classes/rules/outfit';
export { Condition, DAMAGE_LIMIT, DAY_LIMIT } from './conditions/records';
export {
  addCondition,
  cannotRest,
  conditionStateText,
  conditionsOf,
  conditionsWithEffect,
  conditionTitle,
  endEffect,
  hasEffect,
  isBearer,
  markDeprived,
  removeCondition,
  stopCondition,
} from './conditions/rules/conditions';
export {
  addLight,
  FLICKERS,
  flickerLights,
  fullFlickers,
  type Light,
  lightsOf,
  putOutLight,
  setFlickers,
} from './conditions/rules/lights';
export { passTime, rollNow, sleepOffPoison } from './conditions/rules/time';
export { CustomMove } from './custom-moves/records';
export { Encounter, EncounterGroup } from './encounters/records';
export { encounterLines, encounterLinks, encountersIn } from './encounters/rules/describe';
export { addEncounter, addToEncounter } from './encounters/rules/encounters';
export { damageRollIn } from './fight/rules/damage';
export { addFoes, changeFoeGroup } from './fight/rules/foes';
export { resetPayUp } from './followers/rules/followers';
export { payUp } from './followers/rules/moves';
export {
  addFollower,
  changeFollower,
  turnFoeIntoFollower,
  turnFollowerIntoFoe,
} from './followers/rules/roster';
export { startFunnel } from './funnel/rules/play';
export { priceOf } from './gear/rules/market';
export { rollCampHealing } from './moves/rules/camp-healing';
export { movesIn } from './moves/rules/campaign-moves';
export type {
  ChosenEffect,
  EffectOption,
  EffectRule,
  EffectRules,
  EffectSource,
} from './moves/rules/effect-rule';
export { offersOf, takeOffer, withdrawEffects } from './moves/rules/effects';
export { activeModifiers, sumBonuses } from './moves/rules/modifiers';
export { bonusesFor, makeMove, modifiersOffered, rolledMoveIn } from './moves/rules/roll';
export { MusterPlan, VillagerOrigin } from './muster/records';
export { bankOf, drawReplacement } from './muster/rules/bank';
export { writeBond } from './muster/rules/bonds';
export { MUSTER_LIMIT, muster } from './muster/rules/muster';
export { isListedName, nameTable, rollVillagerName, unusedName } from './muster/rules/names';
export { plannedMuster } from './muster/rules/plan';
export { renameCharacter } from './muster/rules/rename';
export {
  ActiveParty,
  Character,
  Dependant,
  Foe,
  FoeGroup,
  Follower,
  Item,
  Party,
  PROVISION_LIMIT,
  RATION_LIMIT,
} from './party/records';
export {
  alliesIn,
  type Creature,
  canAct,
  creaturesIn,
  findCreature,
  getCreature,
} from './party/rules/creatures';
export { hasTag } from './party/rules/follower-stats';
export {
  eat,
  type FoodSupply,
  feedWithoutRations,
  foodDaysText,
  foodSupplyOf,
  foodSupplyText,
  type MealPlan,
  mealCost,
  takeRations,
  whoGoesWithout,
} from './party/rules/food';
export { gearText } from './party/rules/gear';
export { changeHp, healAtCamp } from './party/rules/health';
export { addItem, changeItem, dropItem } from './party/rules/inventory';
export {
  activeCharacters,
  activeParty,
  charactersIn,
  ensureParty,
  livingCharactersIn,
} from './party/rules/parties';
export { pay } from './party/rules/paying';
export { portraitPath } from './party/rules/portrait';
export { raceMove } from './party/rules/villager-moves';
export { getCaster } from './spells/rules/casters';
export { preparableSpells, prepareSpells } from './spells/rules/prepare';
export { Hoard } from './treasure/records';
