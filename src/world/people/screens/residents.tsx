import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { AddField, IconButton } from '../../../ui';
import { addPerson, residentsOf } from '../rules/people';
import { rollPerson } from '../rules/rolls';
import { PersonRow } from './person-row';

export default function Residents({ id: home }: { id: string }): VNode {
  return (
    <section class="stack" aria-label="Who lives here">
      <h2 class="heading">Who lives here</h2>
      <div class="rows">
        {residentsOf(records, home).map((person) => (
          <PersonRow key={person.id} person={person} />
        ))}
      </div>
      <AddField id={home} what="a resident" onAdd={(name, clear) => act(addPerson, { name, home }, clear)}>
        <IconButton
          icon="again"
          caption="Roll"
          label="Roll a resident"
          onClick={() => act(rollPerson, { home, tables: tablesIn(records) })}
        />
      </AddField>
    </section>
  );
}
