import type { VNode } from 'preact';
import { Campaign, counted, editSingleton } from '../../../engine';
import { act, records } from '../../../store';
import { DeviceOwner } from '../../../tools';
import { Choice, isPlayer, Stepper, TextField, Toggle } from '../../../ui';
import { setLuckRule } from '../../moves/rules/luck';
import { EACH_LIMIT, MusterPlan, PLAYER_LIMIT } from '../records';
import { namePlayer, playersOf, setPlayers, suggestedEach } from '../rules/plan';
import { OwnName } from './own-name';

const EVERYONE = -1;

/** Who the next muster is for, and by which rules. */
export function PlanForm(): VNode {
  const plan = records.one(MusterPlan);
  const players = playersOf(plan);
  const rollFor = (seat: number): void => {
    const only = seat === EVERYONE ? undefined : seat;
    act(editSingleton(MusterPlan, { only }, `Mustering for ${players[seat] ?? 'the whole table'}`));
  };
  const each = (
    <Stepper
      label="Villagers each"
      caption="Each"
      value={plan.each}
      min={1}
      max={EACH_LIMIT}
      onChange={(each) => act(editSingleton(MusterPlan, { each }, `${counted(each, 'villager')} each`))}
    />
  );
  const luck = (
    <div class="rows">
      <Toggle
        label="Luck"
        detail="An optional seventh score"
        on={records.one(Campaign).luck}
        onChange={(on) => act(setLuckRule, on)}
      />
    </div>
  );
  if (isPlayer.value)
    return (
      <div class="stack muster-plan">
        <OwnName />
        <div class="cluster">{each}</div>
        {!records.one(DeviceOwner).table && luck}
      </div>
    );
  return (
    <div class="stack muster-plan">
      <div class="cluster">
        <Stepper
          label="Players"
          value={plan.players}
          min={1}
          max={PLAYER_LIMIT}
          onChange={(count) => act(setPlayers, count)}
        />
        {each}
      </div>
      <small>
        Suggested for {counted(plan.players, 'player')}: {counted(suggestedEach(plan.players), 'villager')}{' '}
        each.
      </small>
      <div class="grid">
        {players.map((_, seat) => (
          <TextField
            key={seat}
            id={`muster/player/${seat}`}
            label={`Name of player ${seat + 1}`}
            hideLabel
            placeholder={`Player ${seat + 1}`}
            value={plan.names[seat] ?? ''}
            onCommit={(name) => act(namePlayer, { seat, name })}
          />
        ))}
      </div>
      {plan.players > 1 && (
        <Choice
          label="Roll for"
          options={[[EVERYONE, 'Whole table'], ...players.map((player, seat) => [seat, player] as const)]}
          value={plan.only ?? EVERYONE}
          onChoose={rollFor}
        />
      )}
      {luck}
    </div>
  );
}
