import type { VNode } from 'preact';
import { edit } from '../../../engine';
import { act, records } from '../../../store';
import { Button, IconButton, Row, Slot, sheet, TextField } from '../../../ui';
import { Character } from '../../party/records';
import { LearnedMove } from '../records';
import { findMove, type TakenMove, takenMoves, withGranted } from '../rules/character-moves';
import { type KnownMove, unlearnMove } from '../rules/learn';
import { modifiersOfKnown } from '../rules/modifiers';
import { Conditions } from './conditions';
import { OrdersList } from './orders-list';
import './compendium.css';

function MoveNote({ learned: { id, note }, move }: KnownMove): VNode | null {
  if (!move.noteLabel) return null;
  return (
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
  );
}

/** Folded to its name: a tap opens the move's sheet. */
function TakenMoveRows({ character, move, learned }: TakenMove & { character: string }): VNode {
  const open = (moveId = move.id): void => void sheet('move').open(`${moveId}@${character}`);
  const isCompendium = learned && move.book === 'wilds';
  const lasting = isCompendium
    ? modifiersOfKnown({ learned, move }).filter((one) => one.lasting || one.anyone)
    : [];
  return (
    <>
      <Row
        title={move.name}
        detail={learned?.via && `From ${findMove(learned.via)?.name}`}
        onClick={() => open()}
      >
        {move.roll && <Slot name="move-button" id={`${move.id}@${character}`} />}
        {move.allows && (
          <Button label={`Roll with ${move.name}`} onClick={() => open(move.allows)}>
            Roll
          </Button>
        )}
        {learned && !learned.via && !isCompendium && (
          <IconButton
            icon="remove"
            caption="Remove"
            label={`Remove ${move.name}`}
            onClick={() => act(unlearnMove, learned.id)}
          />
        )}
      </Row>
      {move.gives && (
        <div class="compendium-note">
          <Slot name="move-claim" id={`${move.id}@${character}`} />
        </div>
      )}
      {learned && <MoveNote learned={learned} move={move} />}
      <Conditions modifiers={lasting} />
    </>
  );
}

export default function KnownMovesPanel({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  const known = takenMoves(records, id).flatMap((taken) =>
    withGranted(taken.move).map((move): TakenMove => (move === taken.move ? taken : { move })),
  );
  return (
    <>
      {known.length > 0 && (
        <div class="rows">
          {known.map((one) => (
            <TakenMoveRows key={one.learned?.id ?? one.move.id} character={id} {...one} />
          ))}
        </div>
      )}
      <OrdersList character={character} leads={known.some(({ move }) => move.id === 'wilds/give-orders')} />
      {character.death === undefined && (
        <Button look="quiet" onClick={() => sheet('compendium').open(id)}>
          Compendium classes
        </Button>
      )}
    </>
  );
}
