import type { Source } from '../../../engine';
import type { Runner } from '../records';
import { moveEnd, stillRunning } from './runners';

export const SOURCE: Source = { book: 'kuyama', page: 'Races and Chases' };

export const MANOEUVRES = {
  sprint: { name: 'Sprint', hint: '+1 now', text: 'On a pass, go 1 farther this turn.' },
  shortcut: {
    name: 'Shortcut',
    hint: 'join the lead',
    text: 'On a pass, start next turn level with the leader. On a fail, next turn’s rate is 0.',
  },
  attack: {
    name: 'Attack',
    hint: 'strike or shoot',
    text: 'Settle it like any other attack. Melee reaches only those in the same space.',
  },
  impede: {
    name: 'Impede',
    hint: 'one ahead −1',
    text: 'On a pass, one runner who is level or ahead loses 1 from next turn’s rate.',
  },
  hazard: {
    name: 'Hazard',
    hint: 'all behind −1',
    text: 'On a pass, everyone behind, friend or foe, loses 1 from next turn’s rate.',
  },
} as const;
export type Manoeuvre = keyof typeof MANOEUVRES;

export function isManoeuvre(name: string | undefined): name is Manoeuvre {
  return Object.keys(MANOEUVRES).includes(name ?? '');
}

export function needsTarget(manoeuvre: Manoeuvre): boolean {
  return manoeuvre === 'attack' || manoeuvre === 'impede';
}

/** Whom it can affect, judged from where the runner's move will end. Undefined if it affects no one else. */
export function runnersInReach(
  manoeuvre: Manoeuvre,
  runner: Runner,
  runners: readonly Runner[],
): Runner[] | undefined {
  const at = moveEnd(runner, runners);
  const others = stillRunning(runners).filter((other) => other.id !== runner.id);
  if (manoeuvre === 'impede') return others.filter((other) => other.distance >= at);
  if (manoeuvre === 'hazard') return others.filter((other) => other.distance < at);
  return manoeuvre === 'attack' ? others : undefined;
}
