import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { RUMOUR_SOURCE, RUMOURS, type Rumour } from '../../../content/perilous-wilds/depths/rumours';
import { edit, LINE_LIMIT, linkTo, plainNote } from '../../../engine';
import { act } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import { IconButton, NoteField, Row, Sheet, Slot, sheet, TextField } from '../../../ui';
import { Depths } from '../records';
import { setRumour } from '../rules/dungeon';

const rumourSheet = sheet('rumours');

export function Rumours({ dungeon: { id, name, rumours, entrance } }: { dungeon: Depths }): VNode {
  const summary = Object.values(rumours).filter(Boolean).join(' · ');
  return (
    <>
      <Row
        icon="gi:tavern-sign"
        title="Rumors and entrance"
        detail={summary || plainNote(entrance) || 'Ask what they have heard'}
        onClick={() => rumourSheet.open()}
      />
      {rumourSheet.value && (
        <Sheet of={rumourSheet} title="Rumors and entrance">
          <small class="muted">
            Ask the players, or roll. None of it need be true. {cite(RUMOUR_SOURCE)}
          </small>
          {(Object.keys(RUMOURS) as Rumour[]).map((about) => (
            <div key={about} class="stack">
              <div class="depths-field">
                <TextField
                  id={`${id}/${about}`}
                  label={RUMOURS[about]}
                  limit={LINE_LIMIT}
                  value={rumours[about] ?? ''}
                  onCommit={(text) => act(setRumour, { id, tables, about, text })}
                />
                <IconButton
                  icon="again"
                  caption="Roll"
                  label={`Roll a rumour of its ${about}`}
                  onClick={() => act(setRumour, { id, tables, about })}
                />
              </div>
              {rumours[about] && (
                <Slot name="rumor" id={`${linkTo({ key: `/depths/${id}`, name })}: ${rumours[about]}`} />
              )}
            </div>
          ))}
          <NoteField
            id={`${id}/entrance`}
            label="How does it look from outside, and how do they get in?"
            lines={3}
            value={entrance}
            onCommit={(entrance) => act(edit(Depths, id, { entrance }, 'Described the entrance'))}
          />
        </Sheet>
      )}
    </>
  );
}
