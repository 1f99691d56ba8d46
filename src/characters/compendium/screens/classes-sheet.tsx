import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CLASSES } from '../../../content/perilous-wilds/compendium/moves';
import { cite } from '../../../engine/books';
import { act, records } from '../../../store/client';
import { Button, IconButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import { Character } from '../../party/records';
import { knownBy, learnMove, openMoves, unlearnMove } from '../rules/learn';
import './compendium.css';

export default function ClassesSheet({ id }: { id: string }): VNode {
  const known = knownBy(records, id);
  const [chosen, choose] = useState(known[0]?.move.group);
  const shown = CLASSES.find(({ moves }) => moves[0]?.group === chosen) ?? CLASSES[0];
  const open = shown && records.find(Character, id) ? openMoves(records, id, shown) : [];
  return (
    <Sheet of={sheet('compendium')} title="Compendium classes">
      <Choice
        bare
        label="Class"
        value={shown?.moves[0]?.group}
        onChoose={choose}
        options={CLASSES.map(({ name, moves }) => [moves[0]?.group ?? '', name] as const)}
      />
      <p>
        <b>Requirement:</b> {shown?.requires} The starting move comes first.
      </p>
      <div class="rows compendium-moves">
        {shown?.moves.map((move) => {
          const taken = known.findLast((one) => one.move === move)?.learned;
          return (
            <Row key={move.id} icon={taken && 'check'} title={move.name} detail={move.text}>
              {taken && (
                <IconButton
                  icon="remove"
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
