import type { VNode } from 'preact';
import { BOOKS } from '../../../engine/books';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import { bankOf, drawReplacement } from '../rules/bank';

export const bankSheet: SheetHandle = sheet('bank');

export function BankSheet({ party }: { party: string }): VNode {
  return (
    <Sheet of={bankSheet} title="Villager bank">
      <p class="muted">
        A straggler, a survivor or a freed captive joins. {BOOKS.funnel} advises one for each player, so that
        death keeps its sting.
      </p>
      <div class="rows">
        {bankOf(records, party).map(({ player, living, drawn }) => (
          <Row
            key={player}
            title={player || 'No player'}
            detail={`${living} alive · ${counted(drawn, 'replacement')}`}
          >
            <Button
              look={living + drawn === 0 ? 'main' : undefined}
              label={`Roll a replacement for ${player || 'no player'}`}
              onClick={() => act(drawReplacement, player, bankSheet.close)}
            >
              {drawn > 0 ? 'Roll another' : 'Roll one'}
            </Button>
          </Row>
        ))}
      </div>
    </Sheet>
  );
}
