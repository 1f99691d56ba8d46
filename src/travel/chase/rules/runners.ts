import { canAct, findCreature } from '../../../characters';
import { listed, type Records } from '../../../engine';
import { DISTANCE_LIMIT, type Role, Runner } from '../records';

/** `down` is not stored: it is set while the runner's creature is at 0 HP. */
export type RunnerState = Runner & { down?: true };

export function isDown(records: Records, { character }: Pick<Runner, 'character'>): boolean {
  const creature = findCreature(records, character);
  return creature !== undefined && !canAct(creature);
}

/** Only the party's own creatures have a sheet to roll from. */
export function isInParty(records: Records, { character }: Pick<Runner, 'character'>): boolean {
  return Boolean(findCreature(records, character)?.party);
}

/** In turn order: slowest first, and equals as they were entered. */
export function runnersOf(records: Records, chase: string): RunnerState[] {
  return records
    .where(Runner, 'chase', chase)
    .map((runner): RunnerState => (isDown(records, runner) ? { ...runner, down: true } : runner))
    .sort((a, b) => a.speed - b.speed);
}

export function stillRunning(runners: readonly Runner[]): Runner[] {
  return runners.filter((runner) => !runner.fate);
}

/** The runners whose Speeds decide a newcomer's rate. */
export function notDroppedOut(runners: readonly Runner[]): Runner[] {
  return runners.filter(({ fate }) => fate !== 'out');
}

export function inRole(runners: readonly Runner[], role: Role): Runner[] {
  return runners.filter((runner) => runner.role === role);
}

/** "Olo, Hilda and 3 others". */
export function namesText(runners: readonly Runner[], most: number): string {
  const names = runners.map((runner) => runner.name);
  return listed(
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} others`] : names,
  );
}

/** The runner as they are on a turn when they hold still. */
export function holdingStill(runner: Runner): Runner {
  return { ...runner, rate: 0 };
}

export function whoseTurn(runners: readonly Runner[]): Runner | undefined {
  return stillRunning(runners).find((runner) => !runner.acted);
}

export function farthest(runners: readonly Runner[]): number {
  return Math.max(0, ...runners.map((runner) => runner.distance));
}

/** The rate of their next turn, after penalties. */
function rateDue({ rate, impeded, hazards, shortcut, down }: RunnerState): number {
  return down || shortcut === 'lost' ? 0 : Math.max(0, rate - impeded - hazards);
}

/** Where their next move ends, with `extra` for a sprint. */
export function moveEnd(runner: Runner, runners: readonly Runner[], extra = 0): number {
  const from = runner.shortcut === 'found' ? farthest(stillRunning(runners)) : runner.distance;
  return Math.min(DISTANCE_LIMIT, from + rateDue(runner) + extra);
}

export const NOTHING_DUE = { impeded: 0, hazards: 0, shortcut: undefined } as const;

/** Short labels for the effects on their next turn. */
export function effectsDue({
  impeded,
  hazards,
  shortcut,
  down,
}: Pick<RunnerState, 'impeded' | 'hazards' | 'shortcut' | 'down'>): string[] {
  return [
    down === true && 'at 0 HP',
    shortcut === 'found' && 'shortcut',
    shortcut === 'lost' && 'lost, 0 DP',
    impeded > 0 && `impeded −${impeded}`,
    hazards > 0 && `hazard −${hazards}`,
  ].filter((effect) => effect !== false);
}
