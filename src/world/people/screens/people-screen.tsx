import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { searchKey } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { AddField, Button, EmptyState, go, Input, RollButtons, Screen } from '../../../ui';
import { addPerson, peopleByName, personPath, personSummary } from '../rules/people';
import { rollPerson } from '../rules/rolls';
import { PersonRow } from './person-row';

/** A list this short needs no box to narrow it. */
const FEW = 8;
const PAGE = 60;

export default function PeopleScreen(): VNode {
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);
  const people = peopleByName(records);
  const wanted = searchKey(query);
  const found = people.filter(
    (person) => !wanted || searchKey(`${person.name} ${personSummary(records, person)}`).includes(wanted),
  );
  const roll = (): void => act(rollPerson, { tables: tablesIn(records) }, (added) => go(personPath(added)));
  return (
    <Screen title="People" back="/" dock={<RollButtons onRoll={roll}>Roll a person</RollButtons>}>
      <AddField
        id="people"
        what="a new person"
        onAdd={(name, clear) =>
          act(addPerson, { name }, (added) => {
            clear();
            go(personPath(added));
          })
        }
      />
      {people.length === 0 && (
        <EmptyState icon="gi:cowled" title="No one yet">
          Keep the innkeeper, the villain and the stranger on the road. A name is enough, and the rest can be
          typed or rolled later.
        </EmptyState>
      )}
      {(people.length > FEW || query) && (
        <Input
          hideLabel
          label="Find a person"
          placeholder="Find by name, role or home"
          value={query}
          onInput={setQuery}
        />
      )}
      <div class="grid">
        {found.slice(0, shown).map((person) => (
          <div key={person.id} class="rows">
            <PersonRow person={person} />
          </div>
        ))}
      </div>
      {wanted && found.length === 0 && <p class="muted">No one matches.</p>}
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </Screen>
  );
}
