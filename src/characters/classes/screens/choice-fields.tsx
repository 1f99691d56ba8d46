import type { VNode } from 'preact';
import type { ChoiceField } from '../../../content/dungeon-world/classes/choices';
import { LINE_LIMIT } from '../../../engine';
import { Choice, Input, TextField } from '../../../ui';
import { afterTap, type Chooser, fieldLabel, optionsFor, pickedFor, picksAllowed } from '../rules/picks';

interface ChoiceFieldsProps {
  /** Their id, if picks are stored as they are made. Absent in a form. */
  character?: string;
  chooser: Chooser;
  fields: readonly ChoiceField[];
  onPick: (field: string, picked: string[]) => void;
}

export function ChoiceFields({ character, chooser, fields, onPick }: ChoiceFieldsProps): VNode {
  return (
    <>
      {fields.map((field) => {
        const { id, hints } = field;
        const picked = pickedFor(chooser, field);
        const allowed = picksAllowed(chooser, field);
        if (field.options) {
          return (
            <Choice
              key={id}
              label={fieldLabel(chooser, field)}
              options={optionsFor(chooser, field).map((option) => [option, option, hints?.[option]] as const)}
              value={picked}
              onChoose={(option) => onPick(id, afterTap(picked, option, allowed))}
            />
          );
        }
        const box = {
          label: field.label,
          limit: LINE_LIMIT,
          placeholder: field.examples?.join(', '),
          value: picked[0] ?? '',
        };
        const write = (text: string): void => onPick(id, text ? [text] : []);
        return character ? (
          <TextField key={id} id={`${character}/${id}`} {...box} onCommit={write} />
        ) : (
          <Input key={id} {...box} onInput={write} />
        );
      })}
    </>
  );
}
