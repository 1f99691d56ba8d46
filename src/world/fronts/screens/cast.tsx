import type { VNode } from 'preact';
import { keyOf, recordKey } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { IconButton, LinkPicker, Row, sheet } from '../../../ui';
import { personPath, personSummary } from '../../people/rules/people';
import { addToCast, castOf, removeFromCast, rollIntoCast } from '../rules/cast';

const castSheet = sheet('cast');
const PERSON_KEY = 'person:';

export function Cast({ front }: { front: string }): VNode {
  const cast = castOf(records, front);
  const taken = cast.map(recordKey);
  return (
    <>
      <h2 class="heading">Cast</h2>
      <div class="rows">
        {cast.map((person) => (
          <Row
            key={person.id}
            icon="gi:cowled"
            title={person.name}
            detail={personSummary(records, person)}
            to={personPath(person)}
          >
            <IconButton
              icon="close"
              caption="Drop"
              label={`Drop ${person.name} from the cast`}
              onClick={() => act(removeFromCast, { front, person: person.id })}
            />
          </Row>
        ))}
        <Row icon="plus" title="Add to the cast" onClick={() => castSheet.open()}>
          <IconButton
            icon="again"
            caption="Roll"
            label="Roll one of the cast"
            onClick={() => act(rollIntoCast, { front, tables: tablesIn(records) })}
          />
        </Row>
      </div>
      {castSheet.value && (
        <LinkPicker
          of={castSheet}
          title="Add to the cast"
          accepts={(item) => keyOf(item).startsWith(PERSON_KEY) && !taken.includes(keyOf(item))}
          onChoose={({ key }) => act(addToCast, { front, person: key.slice(PERSON_KEY.length) })}
        />
      )}
    </>
  );
}
