import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allMoves } from '../../../content/moves';
import { Button, Choice, Sheet, sheet } from '../../../ui';
import { askForMove } from '../show';
import { linkedPlayers } from '../state';

const handle = sheet('ask');

/** Those that any character can make on the move's own sheet. */
const GROUPS = ['Basic moves', 'Special moves', 'Luck moves'];

export default function AskSheet(): VNode {
  const [player, choose] = useState('');
  return (
    <Sheet of={handle} title="Ask for a move">
      <Choice
        label="Who"
        value={player}
        onChoose={choose}
        options={[['', 'Everyone'], ...linkedPlayers.value.map((name) => [name, name] as const)]}
      />
      {GROUPS.map((heading) => (
        <section key={heading} class="stack">
          <h3 class="heading">{heading}</h3>
          <div class="cluster">
            {allMoves
              .filter(({ group, roll, at }) => group === heading && roll && !at)
              .map((move) => (
                <Button
                  key={move.id}
                  onClick={() => {
                    handle.close();
                    askForMove(move, player);
                  }}
                >
                  {move.name}
                </Button>
              ))}
          </div>
        </section>
      ))}
    </Sheet>
  );
}
