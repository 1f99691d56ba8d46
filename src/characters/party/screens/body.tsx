import type { VNode } from 'preact';
import { edit, LINE_LIMIT, listed } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Sheet, type SheetHandle, sheet, TextField } from '../../../ui';
import { Character } from '../records';
import { getCreature } from '../rules/creatures';
import { bury, isDead } from '../rules/death';
import { carriedNames, lootBody } from '../rules/giving';
import { Receivers } from './receivers';

export const bodySheet: SheetHandle = sheet('body');

export function CauseOfDeath({ of: { id, name, death = '' } }: { of: Character }): VNode {
  // Text still being typed when the death is undone must not kill them again.
  const commit = (cause: string): void => {
    if (records.find(Character, id)?.death === undefined) return;
    act(edit(Character, id, { death: cause }, `How ${name} died: ${cause || 'no one knows'}`));
  };
  return (
    <TextField
      id={`${id}/death`}
      label="Cause of death"
      placeholder="Optional"
      limit={LINE_LIMIT}
      value={death}
      onCommit={commit}
    />
  );
}

export function BodySheet(): VNode | null {
  const body = records.find(Character, bodySheet.value);
  if (!body || !isDead(body)) return null;
  const { id } = body;
  const belongings = carriedNames(records, body);
  return (
    <Sheet
      of={bodySheet}
      title={`${body.name}’s body`}
      dock={
        <>
          {belongings.length > 1 && <Button to={`/party/${id}`}>Share it out</Button>}
          {!body.buried && <Button onClick={() => act(bury, id, bodySheet.close)}>Leave the body</Button>}
        </>
      }
    >
      <CauseOfDeath of={body} />
      {belongings.length > 0 ? (
        <>
          <p class="card">
            <b>Who takes it all?</b> {listed(belongings)}.
          </p>
          <Receivers
            from={getCreature(records, id)}
            withCoins
            onPick={(to) => act(lootBody, { id, to }, bodySheet.close)}
          />
        </>
      ) : (
        <p class="muted">There is nothing to take.</p>
      )}
    </Sheet>
  );
}
