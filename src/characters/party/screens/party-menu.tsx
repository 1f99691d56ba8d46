import type { VNode } from 'preact';
import { MenuRow, Row, Slot } from '../../../ui';
import type { Party } from '../records';
import { addSheet } from './add-sheet';
import { partiesSheet } from './parties-sheet';

export function PartyMenu({ party }: { party: Party | undefined }): VNode {
  return (
    <>
      <MenuRow icon="plus" title="Add someone" onClick={() => addSheet.open()} />
      {party && <Row icon="gi:campfire" title="Make Camp" to="/camp" />}
      {party && <Row icon="gi:beer-stein" title="Downtime" to="/downtime" />}
      {party && <Slot name="party-menu" id={party.id} />}
      {party && <Row icon="gi:tombstone" title="Graveyard and villager bank" to="/party/graveyard" />}
      <Row icon="gi:broadsword" title="New level 1 character" to="/new-character" />
      <Row icon="gi:pitchfork" title="Muster" to="/muster" />
      <MenuRow icon="gi:meeple-group" title="Parties" onClick={() => partiesSheet.open()} />
    </>
  );
}
