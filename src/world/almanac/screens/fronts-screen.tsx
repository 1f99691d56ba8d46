import type { VNode } from 'preact';
import { edit, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, EmptyState, go, IconButton, Screen, TextField, Toggle } from '../../../ui';
import { Front, Portent } from '../records';
import {
  addFront,
  addPortent,
  addSign,
  allPortentsPassed,
  removeFront,
  signsOf,
  togglePortent,
} from '../rules/fronts';
import { mapPathOf } from '../rules/pages';
import { AddField } from './add-field';
import { PlaceRows } from './place-rows';
import { PortentSheet, portentSheet } from './portent-sheet';

function FrontCard({ front: { id, name, doom } }: { front: Front }): VNode {
  return (
    <section class="card stack" aria-label={name}>
      <TextField
        id={`${id}/name`}
        label="Front"
        required
        value={name}
        onCommit={(name) => act(edit(Front, id, { name }, `Renamed to ${name}`))}
      />
      <TextField
        id={`${id}/doom`}
        label="Impending doom"
        placeholder="What happens if no one stops it"
        lines={2}
        limit={LINE_LIMIT}
        value={doom}
        onCommit={(doom) => act(edit(Front, id, { doom }, `The doom of ${name}`))}
      />
      <div class="rows sentences">
        {records.where(Portent, 'front', id).map(({ id, text, passed }) => (
          <Toggle key={id} tick label={text} on={passed} onChange={() => act(togglePortent, id)}>
            <IconButton
              icon="edit"
              caption="Edit"
              label={`Edit ${text}`}
              onClick={() => portentSheet.open(id)}
            />
          </Toggle>
        ))}
      </div>
      {allPortentsPassed(records, id) && (
        <b class="miss">Every portent has come to pass. The doom is at hand.</b>
      )}
      <AddField
        id={id}
        what="a portent"
        limit={LINE_LIMIT}
        onAdd={(text, clear) => act(addPortent, { front: id, text }, clear)}
      />
      <PlaceRows places={signsOf(records, id)} />
      <div class="cluster">
        <Button onClick={() => act(addSign, id, ({ place }) => go(mapPathOf(place)))}>Place a sign</Button>
        <Button look="quiet" onClick={() => act(removeFront, id)}>
          Remove
        </Button>
      </div>
    </section>
  );
}

export default function FrontsScreen(): VNode {
  const fronts = [...records.all(Front)].reverse();
  const editing = records.find(Portent, portentSheet.value);
  return (
    <Screen title="Fronts" back="/world">
      <AddField id="fronts" what="a new front" onAdd={(name, clear) => act(addFront, name, clear)} />
      {fronts.length === 0 && (
        <EmptyState icon="gi:raven" title="Nothing looms yet">
          A front is a threat that grows while the party is elsewhere. Name one, say how it ends, and tick off
          its portents as they come to pass.
        </EmptyState>
      )}
      <div class="grid">
        {fronts.map((front) => (
          <FrontCard key={front.id} front={front} />
        ))}
      </div>
      {editing && <PortentSheet portent={editing} />}
    </Screen>
  );
}
