import type { VNode } from 'preact';
import { capitalised, LINE_LIMIT, NAME_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { IconButton, ResultEditor, sheet, TextField } from '../../../ui';
import type { Person } from '../records';
import { changePerson } from '../rules/people';
import { lineResult, PERSON_LINES, type PersonLine, rollLine } from '../rules/rolls';
import './people.css';

const lineSheet = sheet('line');

const PLACEHOLDERS: Record<PersonLine, string> = {
  name: '',
  role: 'Innkeeper',
  traits: 'Looks, manner, quirks',
  instinct: 'What they want',
  knack: 'How they go after it',
};

const limitOf = (line: PersonLine): number => (line === 'name' ? NAME_LIMIT : LINE_LIMIT);

/** Each can be typed, rolled, or picked from its table. */
export function PersonLines({ person }: { person: Person }): VNode {
  const { id } = person;
  const open = PERSON_LINES.find((line) => line === lineSheet.value);
  const type = (line: PersonLine, text: string): void => act(changePerson, { id, [line]: text });
  const roll = (line: PersonLine, total?: number): void =>
    act(rollLine, { id, line, total, tables: tablesIn(records) });
  return (
    <>
      {PERSON_LINES.map((line) => (
        <div key={line} class="people-line">
          <TextField
            id={`${id}/${line}`}
            label={capitalised(line)}
            placeholder={PLACEHOLDERS[line]}
            required={line === 'name'}
            lines={line === 'name' ? undefined : 1}
            limit={limitOf(line)}
            value={person[line]}
            onCommit={(text) => type(line, text)}
          />
          {(line === 'instinct' || line === 'knack') && (
            <IconButton
              icon="down"
              caption="Pick"
              label={`Pick their ${line}`}
              onClick={() => lineSheet.open(line)}
            />
          )}
          <IconButton icon="again" caption="Roll" label={`Roll their ${line}`} onClick={() => roll(line)} />
        </div>
      ))}
      {open && (
        <ResultEditor
          of={lineSheet}
          id={`${id}/${open}/picked`}
          result={lineResult(open, capitalised(open), person[open])}
          tables={tablesIn(records)}
          limit={limitOf(open)}
          onRevise={(revision) =>
            revision.how === 'type'
              ? type(open, revision.text)
              : roll(open, revision.how === 'pick' ? revision.total : undefined)
          }
        />
      )}
    </>
  );
}
