import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, records } from '../../../store';
import { Button, Choice } from '../../../ui';
import type { Runner } from '../records';
import { testCatch } from '../rules/catch';
import { catchersOf } from '../rules/round';
import { isInParty } from '../rules/runners';
import type { Test } from '../rules/test';
import { AbilityButtons } from './ability-buttons';

export function CatchPanel({ quarry, runners }: { quarry: Runner; runners: Runner[] }): VNode {
  const [picked, pick] = useState<string>();
  const members = [quarry, ...catchersOf(quarry, runners)].filter((runner) => isInParty(records, runner));
  const roller = members.find(({ id }) => id === picked) ?? members[0];
  const settle = (by: Runner, test: Test): void => act(testCatch, { quarry: quarry.id, by: by.id, test });
  return (
    <div class="stack">
      <div class="inline chase-whose">
        <h2 aria-live="polite">{quarry.name} is cornered</h2>
        <small>{roller === quarry ? 'test to slip free' : 'test to catch'}</small>
      </div>
      {members.length > 1 && (
        <Choice
          hideLabel
          label="Who tests"
          options={members.map(({ id, name }) => [id, name] as const)}
          value={roller?.id}
          onChoose={pick}
        />
      )}
      {roller && <AbilityButtons runner={roller} onRoll={(ability) => settle(roller, ability)} />}
      <div class="cluster">
        <Button onClick={() => settle(quarry, true)}>Slips free</Button>
        <Button look="main" onClick={() => settle(quarry, false)}>
          Caught
        </Button>
      </div>
    </div>
  );
}
