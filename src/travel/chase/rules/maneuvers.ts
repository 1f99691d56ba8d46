import type { Source } from '../../../engine';
import type { Runner } from '../records';
import { moveEnd, stillRunning } from './runners';

export const SOURCE: Source = { book: 'kuyama', page: 'Races and Chases' };

export const MANEUVERS = {
  sprint: { name: 'Sprint', hint: '+1 now', text: 'On a pass, move 1 more DP this turn.' },
  shortcut: {
    name: 'Shortcut',
    hint: 'join the lead',
    text: 'On a pass, start next turn level with the leader. On a fail, next turn’s DP is 0.',
  },
  attack: {
    name: 'Attack',
    hint: 'strike or shoot',
    text: 'Settle it like any other attack. Melee reaches only those in the same space.',
  },
  impede: {
    name: 'Impede',
    hint: 'one ahead −1',
    text: 'On a pass, one runner who is level or ahead loses 1 from next turn’s DP.',
  },
  hazard: {
    name: 'Hazard',
    hint: 'all behind −1',
    text: 'On a pass, everyone behind, friend or foe, loses 1 from next turn’s DP.',
  },
} as const;
export type Maneuver = keyof typeof MANEUVERS;

export function isManeuver(name: string | undefined): name is Maneuver {
  return Object.keys(MANEUVERS).includes(name ?? '');
}

export function needsTarget(maneuver: Maneuver): boolean {
  return maneuver === 'attack' || maneuver === 'impede';
}

/** Whom it can affect, judged from where the runner's move will end. Undefined if it affects no one else. */
export function runnersInReach(
  maneuver: Maneuver,
  runner: Runner,
  runners: readonly Runner[],
): Runner[] | undefined {
  const at = moveEnd(runner, runners);
  const others = stillRunning(runners).filter((other) => other.id !== runner.id);
  if (maneuver === 'impede') return others.filter((other) => other.distance >= at);
  if (maneuver === 'hazard') return others.filter((other) => other.distance < at);
  return maneuver === 'attack' ? others : undefined;
}
