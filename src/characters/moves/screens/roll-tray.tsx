import type { VNode } from 'preact';
import { counted, type Move } from '../../../engine';
import { localSignal, records } from '../../../store';
import { Button, IconButton, isWide, openSheets, Sheet, sheet, useJournal } from '../../../ui';
import { Character } from '../../party/records';
import { findCreature } from '../../party/rules/creatures';
import { activeParty } from '../../party/rules/parties';
import { movesIn } from '../rules/campaign-moves';
import { isWaiting, type JournalRoll, rollsIn } from '../rules/open-rolls';
import { rollerOf } from '../rules/roll';
import { movesForAbility } from '../rules/roll-effects';
import { latestRoll } from './latest-roll';
import { Result } from './result';
import { ResultBar } from './result-bar';

/** How many of the latest rolls are searched for offers. A roll seldom has more than two further entries. */
const ROLLS_KEPT = 100;

const dismissed = localSignal<string[]>('rolls-put-away', []);
const earlierSheet = sheet('earlier-rolls');
const wholeSheet = sheet('whole-roll');

function putAway(rolls: readonly JournalRoll[]): void {
  dismissed.value = [...dismissed.value, ...rolls.map(({ entry }) => entry)].slice(-5 * ROLLS_KEPT);
}

function movesOf(roll: JournalRoll): readonly Move[] {
  return roll.move ? movesIn(records).filter((move) => move.id === roll.move) : movesForAbility(roll);
}

function PutAwayButton({ roll }: { roll: JournalRoll }): VNode {
  return <IconButton icon="close" label="Put the result away" onClick={() => putAway([roll])} />;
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
  const uncovered = isWide.value || openSheets.value.length === 0;
  const waiting = `${counted(earlier.length, 'earlier result')} to take`;
  return (
    <>
      {!last && earlier.length > 0 && (
        <Button class="moves-earlier" look="quiet" onClick={() => earlierSheet.open()}>
          {waiting}
        </Button>
      )}
      {uncovered && last && (
        <ResultBar key={last.entry} roll={last} moves={movesOf(last)} onOpen={() => wholeSheet.open()}>
          {earlier.length > 0 && (
            <Button look="quiet" label={waiting} hint="earlier" onClick={() => earlierSheet.open()}>
              {earlier.length}
            </Button>
          )}
          <PutAwayButton roll={last} />
        </ResultBar>
      )}
      {wholeSheet.value && last && (
        <Sheet of={wholeSheet} title="The roll">
          <Result roll={last} moves={movesOf(last)} linked />
        </Sheet>
      )}
      {earlierSheet.value && (
        <Sheet
          of={earlierSheet}
          title="Earlier results"
          dock={earlier.length > 1 && <Button onClick={() => putAway(earlier)}>Put them all away</Button>}
        >
          {earlier.length === 0 && <p class="muted">Nothing is left to take.</p>}
          {earlier.map((roll) => (
            <Result key={roll.entry} roll={roll} moves={movesOf(roll)} linked={Boolean(roll.character)}>
              <PutAwayButton roll={roll} />
            </Result>
          ))}
        </Sheet>
      )}
    </>
  );
}
