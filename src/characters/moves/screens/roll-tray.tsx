import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { localSignal, records } from '../../../store';
import { Button, IconButton, openSheets, Sheet, sheet, useJournal } from '../../../ui';
import { Character } from '../../party/records';
import { findCreature } from '../../party/rules/creatures';
import { activeParty } from '../../party/rules/parties';
import { movesIn } from '../rules/campaign-moves';
import { isWaiting, type JournalRoll, rollsIn } from '../rules/open-rolls';
import { rollerOf } from '../rules/roll';
import { movesForAbility } from '../rules/roll-effects';
import { latestRoll } from './latest-roll';
import { Result } from './result';

/** How many of the latest rolls are searched for offers. A roll seldom has more than two further entries. */
const ROLLS_KEPT = 100;

const dismissed = localSignal<string[]>('rolls-put-away', []);
const earlierSheet = sheet('earlier-rolls');

function putAway(rolls: readonly JournalRoll[]): void {
  dismissed.value = [...dismissed.value, ...rolls.map(({ entry }) => entry)].slice(-5 * ROLLS_KEPT);
}

function KeptResult({ roll }: { roll: JournalRoll }): VNode {
  const moves = roll.move ? movesIn(records).filter((move) => move.id === roll.move) : movesForAbility(roll);
  return (
    <Result roll={roll} moves={moves} linked={Boolean(roll.character)}>
      <IconButton icon="close" label="Put the result away" onClick={() => putAway([roll])} />
    </Result>
  );
}

/** The last roll, under the cards and never over them, and earlier ones whose offers wait. With an `id`, only that character's. */
export default function RollTray({ id }: { id: string }): VNode {
  const entries = [...useJournal(ROLLS_KEPT, 'roll'), ...useJournal(3 * ROLLS_KEPT, 'move')];
  const isShown = (roll: JournalRoll): boolean =>
    !dismissed.value.includes(roll.entry) && (!id || id === roll.character);
  const latest = latestRoll();
  const last = latest && isShown(latest) && records.find(Character, latest.character) ? latest : undefined;
  const party = activeParty(records)?.id;
  const earlier = rollsIn(entries.sort((a, b) => (a.id < b.id ? -1 : 1))).filter(
    (roll) =>
      roll.entry !== last?.entry &&
      isShown(roll) &&
      isWaiting(records, roll) &&
      (id || findCreature(records, rollerOf(roll))?.party === party),
  );
  const uncovered = openSheets.value.length === 0;
  return (
    <>
      {earlier.length > 0 && (
        <div class="moves-earlier">
          <Button look="quiet" onClick={() => earlierSheet.open()}>
            {counted(earlier.length, 'earlier result')} to take
          </Button>
        </div>
      )}
      {uncovered && last && <KeptResult roll={last} />}
      {earlierSheet.value && (
        <Sheet
          of={earlierSheet}
          title="Earlier results"
          dock={earlier.length > 1 && <Button onClick={() => putAway(earlier)}>Put them all away</Button>}
        >
          {earlier.length === 0 && <p class="muted">Nothing is left to take.</p>}
          {earlier.map((roll) => (
            <div key={roll.entry}>
              <KeptResult roll={roll} />
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
