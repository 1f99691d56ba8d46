import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { TextField } from '../../../ui/text-field';
import { Character } from '../../party/records';
import { Learned } from '../records';
import { claim } from '../rules/lead';
import { type Known, knownBy } from '../rules/learn';
import { Conditions } from './conditions';
import { StandingOrders } from './leading';
import './compendium.css';

function Taken({ learned, move }: Known): VNode {
  const { id, character, note, confirmed } = learned;
  const open = (moveId = move.id): void => void sheet('move').open(`${moveId}@${character}`);
  const tweaks = (move.tweaks ?? [])
    .filter(({ lasting, anyone }) => lasting || anyone)
    .map(({ name = move.name, ...tweak }) => ({ ...tweak, name, learned, on: confirmed.includes(name) }));
  return (
    <div class="rows compendium-moves">
      <Row title={move.name} detail={move.text} onClick={() => open()}>
        {move.roll && (
          <Button label={`Roll ${move.name}`} onClick={() => open()}>
            +{move.roll.join().toUpperCase()}
          </Button>
        )}
        {move.allows && (
          <Button label={`Roll with ${move.name}`} onClick={() => open(move.allows)}>
            Roll
          </Button>
        )}
        {move.gives && (
          <Button onClick={() => act(claim, { id: character, move })}>{move.gives.label}</Button>
        )}
      </Row>
      {move.names && (
        <div class="compendium-note">
          <TextField
            id={`${id}/note`}
            label={move.names}
            lines={move.roll ? 2 : undefined}
            limit={2000}
            value={note}
            onCommit={(text) => act(edit(Learned, id, { note: text }, `${move.name}: noted`))}
          />
        </div>
      )}
      <Conditions tweaks={tweaks} />
    </div>
  );
}

export default function TakenPanel({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  const known = knownBy(records, id);
  return (
    <>
      {known.map((one) => (
        <Taken key={one.learned.id} {...one} />
      ))}
      <StandingOrders
        character={character}
        leads={known.some(({ move }) => move.id === 'wilds/give-orders')}
      />
      {character.death === undefined && (
        <Button look="quiet" onClick={() => sheet('compendium').open(id)}>
          Compendium classes
        </Button>
      )}
    </>
  );
}
