import type { VNode } from 'preact';
import { act, records } from '../../../store';
import {
  Button,
  copyText,
  PrintButton,
  PrintOnly,
  Sheet,
  type SheetHandle,
  sheet,
  Toggle,
} from '../../../ui';
import { playersLines, type Session, SharedRecap } from '../records';
import { shareRecap } from '../rules/recap';
import { PlainRecap, recapText } from './plain-recap';

export const playersSheet: SheetHandle = sheet('players-recap');

export function PlayersSheet({ session: { id, number, day } }: { session: Session }): VNode {
  const recap = { title: `Session ${number}`, day, lines: playersLines(records, id) };
  const dock = (
    <>
      <Button onClick={() => copyText(recapText(recap))}>Copy as text</Button>
      <PrintButton />
    </>
  );
  return (
    <Sheet of={playersSheet} title="The players’ recap" dock={dock}>
      <div class="rows">
        <Toggle
          label="Give to the players"
          detail="Their devices get it at the next hand-over"
          on={records.where(SharedRecap, 'session', id).length > 0}
          onChange={(shared) => act(shareRecap, { id, shared })}
        />
      </div>
      <PlainRecap {...recap} />
      <PrintOnly>
        <PlainRecap {...recap} />
      </PrintOnly>
    </Sheet>
  );
}
