import type { VNode } from 'preact';
import { edit } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Row, Slot, sheet, TextField } from '../../../ui';
import { Character } from '../../party/records';
import { LearnedMove } from '../records';
import { type KnownMove, knownMoves } from '../rules/learn';
import { modifiersOfKnown } from '../rules/modifiers';
import { Conditions } from './conditions';
import { OrdersList } from './orders-list';
import './compendium.css';

function KnownMoveRows({ learned, move }: KnownMove): VNode {
  const { id, character, note } = learned;
  const open = (moveId = move.id): void => void sheet('move').open(`${moveId}@${character}`);
  const lasting = modifiersOfKnown({ learned, move }).filter((one) => one.lasting || one.anyone);
  return (
    <div class="rows">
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
        {move.gives && <Slot name="move-claim" id={`${move.id}@${character}`} />}
      </Row>
      {move.noteLabel && (
        <div class="compendium-note">
          <TextField
            id={`${id}/note`}
            label={move.noteLabel}
            hint="The GM and the player see and change this."
            lines={move.roll ? 2 : undefined}
            limit={2000}
            value={note}
            onCommit={(text) => act(edit(LearnedMove, id, { note: text }, `${move.name}: noted`))}
          />
        </div>
      )}
      <Conditions modifiers={lasting} />
    </div>
  );
}

export default function KnownMovesPanel({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  const known = knownMoves(records, id);
  return (
    <>
      {known.map((one) => (
        <KnownMoveRows key={one.learned.id} {...one} />
      ))}
      <OrdersList character={character} leads={known.some(({ move }) => move.id === 'wilds/give-orders')} />
      {character.death === undefined && (
        <Button look="quiet" onClick={() => sheet('compendium').open(id)}>
          Compendium classes
        </Button>
      )}
    </>
  );
}
