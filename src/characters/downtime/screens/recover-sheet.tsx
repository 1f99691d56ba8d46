import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RECOVER } from '../../../content/dungeon-world/moves/special';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, MoveSheet, type SheetHandle, Stepper, sheet, Toggle } from '../../../ui';
import { DEBILITIES } from '../../party/rules/abilities';
import { livingCharactersIn } from '../../party/rules/parties';
import {
  debilitiesLifted,
  debilitiesOf,
  debilityKey,
  REST_LIMIT,
  type Rest,
  recover,
} from '../rules/recover';

export const recoverSheet: SheetHandle = sheet('recover');

export function RecoverSheet({ party }: { party: string }): VNode {
  const [rest, setRest] = useState<Rest>({ party, days: 1 });
  // A typed number and the tap on Rest can both come before the next render.
  let latest = rest;
  const change = (patch: Partial<Rest>): void => {
    latest = { ...latest, ...patch };
    setRest(latest);
  };
  const button = (
    <Button look="main" onClick={() => act(recover, latest, recoverSheet.close)}>
      Rest for {counted(rest.days, 'day')}
    </Button>
  );
  return (
    <MoveSheet of={recoverSheet} move={RECOVER} actions={button}>
      <Stepper
        label="Days"
        value={rest.days}
        min={1}
        max={REST_LIMIT}
        onChange={(days) => change({ days })}
      />
      <div class="rows">
        <Toggle
          label="Under a healer’s care"
          on={Boolean(rest.healer)}
          onChange={(healer) => change({ healer })}
        />
      </div>
      {livingCharactersIn(records, party).map((character) => {
        const { id, name } = character;
        const lifted = debilitiesLifted(character, rest);
        const others = (rest.first ?? []).filter((key) => !key.startsWith(`${id}/`));
        return (
          lifted.length > 0 && (
            <Choice
              key={id}
              label={`${name} is no longer`}
              options={debilitiesOf(character).map((ability) => [ability, DEBILITIES[ability]] as const)}
              value={lifted}
              onChoose={(ability) =>
                change({
                  first: [...others, ...[ability, ...lifted.slice(1)].map((one) => debilityKey(id, one))],
                })
              }
            />
          )
        );
      })}
    </MoveSheet>
  );
}
