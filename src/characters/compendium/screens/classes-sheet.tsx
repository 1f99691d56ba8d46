import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../content/books';
import { COMPENDIUM_CLASSES } from '../../../content/perilous-wilds/compendium/moves';
import { act, records } from '../../../store';
import { Button, Choice, IconButton, Row, Sheet, sheet } from '../../../ui';
import { Character } from '../../party/records';
import { availableMoves, compendiumMovesOf, learnMove, unlearnMove } from '../rules/learn';

export default function ClassesSheet({ id }: { id: string }): VNode {
  const known = compendiumMovesOf(records, id);
  const [chosen, choose] = useState(known[0]?.move.group);
  const shown = COMPENDIUM_CLASSES.find(({ moves }) => moves[0]?.group === chosen) ?? COMPENDIUM_CLASSES[0];
  const open = shown && records.find(Character, id) ? availableMoves(records, id, shown) : [];
  return (
    <Sheet of={sheet('compendium')} title="Compendium classes">
      <Choice
        hideLabel
        label="Class"
        value={shown?.moves[0]?.group}
        onChoose={choose}
        options={COMPENDIUM_CLASSES.map(({ name, moves }) => [moves[0]?.group ?? '', name] as const)}
      />
      <p>
        <b>Requirement:</b> {shown?.requires} The starting move comes first.
      </p>
      <div class="rows">
        {shown?.moves.map((move) => {
          const taken = known.findLast((one) => one.move === move)?.learned;
          return (
            <Row key={move.id} icon={taken && 'check'} title={move.name} detail={move.text}>
              {taken && (
                <IconButton
                  icon="remove"
                  caption="Remove"
                  label={`Remove ${move.name}`}
                  onClick={() => act(unlearnMove, taken.id)}
                />
              )}
              {open.includes(move) && (
                <Button label={`Take ${move.name}`} onClick={() => act(learnMove, { id, move: move.id })}>
                  Take
                </Button>
              )}
            </Row>
          );
        })}
      </div>
      {shown?.moves[0] && <small class="muted">{cite(shown.moves[0])}</small>}
    </Sheet>
  );
}
