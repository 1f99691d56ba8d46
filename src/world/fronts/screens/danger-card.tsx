import type { VNode } from 'preact';
import { act } from '../../../store';
import { IconButton, NoteText } from '../../../ui';
import type { Danger } from '../records';
import { dangerSummary, dangerTypeOf, doomText } from '../rules/dangers';
import { rollPortent } from '../rules/portents';
import { dangerSheet } from './danger-sheet';
import { Portents } from './portents';
import './fronts.css';

export function DangerCard({ danger }: { danger: Danger }): VNode {
  const { id, front, name, notes } = danger;
  const type = dangerTypeOf(danger);
  return (
    <section class="card stack fronts-danger" aria-label={name}>
      <header class="field-row">
        <div>
          <h2>{name}</h2>
          <p class="muted">{dangerSummary(danger) || 'No type or impulse yet'}</p>
        </div>
        <IconButton
          icon="edit"
          caption="Edit"
          label={`Edit the danger ${name}`}
          onClick={() => dangerSheet.open(id)}
        />
      </header>
      {notes && <NoteText text={notes} />}
      <Portents owner={{ front, danger: id }} onRoll={type && (() => act(rollPortent, id))} />
      <p>
        <b>Impending doom:</b> {doomText(danger) || 'undecided'}
      </p>
      {type && (
        <details>
          <summary>GM moves for {type.name}</summary>
          <ul>
            {type.moves.map((move) => (
              <li key={move}>{move}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
