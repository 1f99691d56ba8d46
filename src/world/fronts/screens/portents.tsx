import type { VNode } from 'preact';
import { LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { AddField, IconButton, Toggle } from '../../../ui';
import {
  addPortent,
  allPortentsPassed,
  type PortentOwner,
  portentsOf,
  togglePortent,
} from '../rules/portents';
import { portentSheet } from './portent-sheet';

export function Portents({
  owner,
  onRoll,
}: {
  owner: PortentOwner;
  onRoll?: (() => void) | undefined;
}): VNode {
  return (
    <>
      <div class="rows sentences">
        {portentsOf(records, owner).map(({ id, text, passed }) => (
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
      {allPortentsPassed(records, owner) && (
        <b class="miss">Every portent has come to pass. The doom is at hand.</b>
      )}
      <AddField
        id={owner.danger ?? owner.front}
        what="a portent"
        limit={LINE_LIMIT}
        onAdd={(text, clear) => act(addPortent, { ...owner, text }, clear)}
      >
        {onRoll && <IconButton icon="again" caption="Roll" label="Roll a portent" onClick={onRoll} />}
      </AddField>
    </>
  );
}
