import { CAROUSE } from '../../../content/dungeon-world/moves/special';
import { type Chance, type Draft, joinSentences, type MoveAttempt, refuse } from '../../../engine';
import { makeMove, type RolledMoveOutcome } from '../../moves/rules/roll';
import { pay } from '../../party/rules/paying';

const CAROUSE_COINS = 100;

/** Pays for the feast, and for each extra hundred among the attempt's modifiers, and rolls. */
export function carouse(
  draft: Draft,
  { pooled, ...attempt }: MoveAttempt & { pooled?: boolean },
  chance: Chance,
): RolledMoveOutcome {
  const extra = attempt.modifiers?.find(({ name }) => name === CAROUSE.adds)?.by ?? 0;
  if (extra < 0) refuse(`Carousing costs at least ${CAROUSE_COINS} coins.`);
  const coins = CAROUSE_COINS * (1 + extra);
  const help = pay(draft, { id: attempt.id ?? refuse('Pick who throws the party.'), coins, pooled });
  const rolled = makeMove(draft, { ...attempt, move: CAROUSE }, chance);
  return { ...rolled, text: joinSentences(rolled.text, `Spent ${coins} coins`, help) };
}
