import type { VNode } from 'preact';
import { Row } from '../../../ui/row';
import { menuSheet } from '../../../ui/screen';
import { Slot } from '../../../ui/slot';
import type { Party } from '../records';
import { addSheet } from './add-sheet';
import { partiesSheet } from './parties-sheet';

export function PartyMenu({ party }: { party: Party | undefined }): VNode {
  return (
    <>
      <Row
        icon="plus"
        title="Add someone"
        onClick={() => {
          menuSheet.close();
          addSheet.open();
        }}
      />
      {party && <Slot name="party-menu" id={party.id} />}
      {party && <Row icon="gi:tombstone" title="Graveyard and villager bank" to="/party/graveyard" />}
      <Row icon="gi:pitchfork" title="Muster" to="/muster" />
      <Row
        icon="gi:meeple-group"
        title="Parties"
        onClick={() => {
          menuSheet.close();
          partiesSheet.open();
        }}
      />
    </>
  );
}
