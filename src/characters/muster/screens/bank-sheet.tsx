import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Row, Sheet, sheet } from '../../../ui';
import { activeParty } from '../../party/rules/parties';
import { bankOf, drawReplacement } from '../rules/bank';

const bankSheet = sheet('bank');

export default function BankSheet(): VNode {
  return (
    <Sheet of={bankSheet} title="Villager bank">
      <p class="muted">
        A straggler, a survivor or a freed captive joins. {BOOKS.funnel} advises one for each player, so that
        death keeps its sting.
      </p>
      <div class="rows">
        {bankOf(records, activeParty(records)?.id ?? '').map(({ player, living, drawn }) => (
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
