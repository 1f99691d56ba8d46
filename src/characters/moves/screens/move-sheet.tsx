import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { movesIn } from '../../../content/moves';
import { cite } from '../../../engine/books';
import { BANDS } from '../../../engine/dice/move';
import type { Ability, Move } from '../../../engine/moves';
import { signed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { sheet } from '../../../ui/navigation';
import { RollButtons } from '../../../ui/roll-buttons';
import { Sheet } from '../../../ui/sheet';
import { Slot } from '../../../ui/slot';
import { Stepper } from '../../../ui/stepper';
import { Character } from '../../party/records';
import { modifierOf } from '../../party/rules/abilities';
import { activeParty, membersOf } from '../../party/rules/parties';
import { outcomeOf } from '../rules/consequences';
import { bonusesFor, rollFor, rollUnowned, sumOf } from '../rules/roll';
import PlayerBoons from './boons';
import { latestRoll, Result } from './result';

const handle = sheet('move');

/** `id` is a move's, or `move@character`, or with a bonus `move@character@Market:1`. */
export default function MoveSheet({ id }: { id: string }): VNode {
  const [moveId, who, boon] = id.split('@');
  const move = movesIn(records).find((known) => known.id === moveId);
  if (!move)
    return (
      <Sheet of={handle} title="Unknown move">
        <p>Rushlight has no move at this address.</p>
      </Sheet>
    );
  if (!move.roll || move.at)
    return (
      <Sheet
        of={handle}
        title={move.name}
        dock={
          move.at && (
            <Button look="main" to={move.at}>
              Make this move
            </Button>
          )
        }
      >
        <Reading move={move} />
      </Sheet>
    );
  return <Rollable key={move.id} move={move} who={who} boon={boon} />;
}

function Reading({ move }: { move: Move }): VNode {
  return (
    <div class="moves-reading">
      <p>{move.text}</p>
      {move.roll &&
        (['hit', 'partial', 'miss'] as const).map((band) => (
          <p key={band} class="moves-band">
            <b class={band}>{BANDS[band].range}</b>
            {outcomeOf(move, band).text}
          </p>
        ))}
      {move.options && (
        <ul>
          {move.options.map((option) => (
            <li key={option}>{option}</li>
          ))}
        </ul>
      )}
      <small class="muted">{cite(move)}</small>
    </div>
  );
}

function Rollable({ move, who, boon = '' }: { move: Move; who?: string; boon?: string }): VNode {
  const [, name = '', bonus = 0] = /^(.{1,80}):(-?\d)$/.exec(boon) ?? [];
  const given = { name, by: Number(bonus) };
  const abilities = move.roll ?? [];
  const [ability, setAbility] = useState<Ability | undefined>(abilities[0]);
  const [by, setBy] = useState(0);
  const able = membersOf(records, activeParty(records)?.id ?? '').filter(
    (member) => member.death === undefined && (!ability || member[ability] !== undefined),
  );
  const character = records.find(Character, who) ?? (able.length === 1 ? able[0] : undefined);
  const attempt = character && {
    id: character.id,
    ability,
    move,
    bonuses: [given, { name: move.adds ?? 'extra', by }],
  };
  const modifier = attempt ? sumOf(bonusesFor(records, attempt)) : by + given.by;
  const last = latestRoll()?.roll;
  const roll = (): void => (attempt ? act(rollFor, attempt) : act(rollUnowned, { move, by: modifier }));
  const dock = (
    <>
      {last?.move === move.id && last.character === (character?.id ?? '') && (
        <>
          <Result roll={last} moves={[move]} />
          <Slot name="move-result" id={`${move.id}@${last.band}`} />
        </>
      )}
      <RollButtons onRoll={roll} hint={character?.name}>
        Roll {modifier ? signed(modifier) : '2d6'}
      </RollButtons>
    </>
  );
  return (
    <Sheet of={handle} title={move.name} dock={dock} wide>
      <div class="panes">
        <Reading move={move} />
        <div class="stack">
          {name && (
            <p>
              {name}: {signed(given.by)}
            </p>
          )}
          {abilities.length > 1 && (
            <Choice
              label="Ability"
              value={ability}
              onChoose={setAbility}
              options={abilities.map((one) => [one, one.toUpperCase()] as const)}
            />
          )}
          {able.length > 1 && (
            <Choice
              label="Who rolls"
              value={character?.id}
              onChoose={(id) => handle.open(`${move.id}@${id}${boon && `@${boon}`}`)}
              options={able.map(
                (one) => [one.id, `${one.name} ${ability ? signed(modifierOf(one, ability)) : ''}`] as const,
              )}
            />
          )}
          {character && <Slot name="move-roll" id={`${move.id}@${character.id}`} />}
          <div class="cluster">
            <Stepper
              label={move.adds ?? (character ? 'Extra bonus' : 'Modifier')}
              value={by}
              min={-20}
              max={20}
              onChange={setBy}
            />
            {character && <PlayerBoons id={character.player} />}
          </div>
        </div>
      </div>
    </Sheet>
  );
}
