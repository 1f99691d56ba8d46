import {
  addCondition,
  Condition,
  canAct,
  changeHp,
  conditionTitle,
  creaturesIn,
  getCreature,
  passTime,
  resetPayUp,
  sleepOffPoison,
} from '../../../characters';
import { DROWNING } from '../../../content/kuyama/hazards/hazards';
import { FEAR } from '../../../content/kuyama/hazards/tables';
import { type Action, joinSentences, refuse, rollDice, rowFor } from '../../../engine';
import { advanceGloom } from '../../gloom/rules/gloom';

/** In minutes. */
export const DURATIONS = { Round: 1 / 6, '10 min': 10, Hour: 60, '6 hours': 360, Day: 1440 } as const;
export type Duration = keyof typeof DURATIONS;

export const FALL_LIMIT = 200;

export interface HazardTarget {
  party: string;
  who?: string;
}

export const wait: Action<{ party: string; span: Duration }> = (draft, { party, span }, chance) => {
  const minutes = DURATIONS[span];
  if (span === 'Day') resetPayUp(draft, party);
  const events = [
    ...passTime(draft, party, minutes, chance),
    // Gloom is counted in whole minutes.
    ...(minutes < 1 ? [] : advanceGloom(draft, minutes, party)),
  ];
  return { text: [`${span} passed.`, ...events].join(' ') };
};

export const sleepItOff: Action<string> = (draft, party, chance) => {
  resetPayUp(draft, party);
  return { text: ['A night’s sleep.', ...sleepOffPoison(draft, party, chance)].join(' ') };
};

export const startDrowning: Action<string> = (draft, id) => ({
  text: conditionTitle(draft, draft.update(Condition, id, { ...DROWNING, seconds: 0 })),
});

export const rollFear: Action<HazardTarget> = (draft, victim, chance) => {
  const { text: note, effect: name = '' } = rowFor(FEAR, rollDice(FEAR.dice, chance, FEAR.title).total);
  return { text: `${addCondition(draft, { ...victim, name, note, effect: 'fear' }).text}. ${note}` };
};

export const fall: Action<HazardTarget & { metres: number; passed: boolean }> = (draft, input, chance) => {
  const { metres, passed, ...victim } = input;
  if (!(metres >= 2 && metres <= FALL_LIMIT)) refuse(`A fall must be from 2 to ${FALL_LIMIT} metres.`);
  const { total } = rollDice(`${Math.floor(metres / 2)}d6`, chance, 'Falling');
  const damage = passed ? Math.floor(total / 2) : total;
  const fell = { ...victim, name: `Fell ${metres} m` };
  if (damage > 0)
    draft.add(Condition, { ...fell, effect: 'fall', harms: 'HP', damage, seconds: 0, over: true });
  return { text: `${conditionTitle(draft, fell)}, ${damage} damage` };
};

/** The house rule: a condition's plain damage comes off its bearer's HP, or everyone's. */
export const takeDamage: Action<string> = (draft, id) => {
  const { party, who, name, damage, over } = draft.get(Condition, id);
  const victims = (who ? [getCreature(draft, who)] : creaturesIn(draft, party)).filter(canAct);
  const events = victims.map((victim) => changeHp(draft, { id: victim.id, by: -damage, cause: name }).text);
  if (over) draft.remove(Condition, id);
  else draft.update(Condition, id, { damage: 0 });
  return { text: `${name}: ${joinSentences(...events) || 'no HP left to lose'}` };
};
