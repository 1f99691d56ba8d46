import type { VNode } from 'preact';
import { capitalised, edit, type Fields, LINE_LIMIT, recordKey } from '../../../engine';
import { act, records } from '../../../store';
import type { ScreenProps } from '../../../ui';
import {
  AddField,
  Choice,
  go,
  IconButton,
  Mentions,
  MenuRow,
  MissingRecord,
  NoteField,
  Row,
  Screen,
  TextField,
  Toggle,
} from '../../../ui';
import { mapPathOf, placeSummary } from '../../almanac/rules/pages';
import { placeTitle } from '../../places/rules/places';
import { Danger, FRONT_TYPES, Front, Portent } from '../records';
import { addDanger, rollDanger } from '../rules/dangers';
import { removeFront } from '../rules/fronts';
import { portentsOf } from '../rules/portents';
import { addSign, signsOf } from '../rules/signs';
import { Cast } from './cast';
import { CustomMoves } from './custom-moves';
import { DangerCard } from './danger-card';
import { DangerSheet, dangerSheet } from './danger-sheet';
import { PortentSheet, portentSheet } from './portent-sheet';
import { Portents } from './portents';
import { Stakes } from './stakes';

const TYPES = FRONT_TYPES.map((type) => [type, `${capitalised(type)} front`] as const);

/** A simple front needs no dangers: it may have one doom and one list of portents. */
function WholeFront({ front: { id, name, doom } }: { front: Front }): VNode {
  return (
    <section class="card stack fronts-danger" aria-label="The whole front">
      <h2>The whole front</h2>
      <Portents owner={{ front: id }} />
      <TextField
        id={`${id}/doom`}
        label="Impending doom"
        placeholder="What happens if no one stops it"
        lines={2}
        limit={LINE_LIMIT}
        value={doom}
        onCommit={(doom) => act(edit(Front, id, { doom }, `The doom of ${name}`))}
      />
    </section>
  );
}

function Dangers({ front }: { front: Front }): VNode {
  const { id, doom } = front;
  const dangers = records.where(Danger, 'front', id);
  return (
    <>
      {dangers.map((danger) => (
        <DangerCard key={danger.id} danger={danger} />
      ))}
      <AddField
        id={id}
        what="a danger"
        onAdd={(name, clear) =>
          act(addDanger, { front: id, name }, (added) => {
            clear();
            dangerSheet.open(added.id);
          })
        }
      >
        <IconButton icon="again" caption="Roll" label="Roll a danger" onClick={() => act(rollDanger, id)} />
      </AddField>
      {(dangers.length === 0 || doom || portentsOf(records, { front: id }).length > 0) && (
        <WholeFront front={front} />
      )}
    </>
  );
}

function Signs({ front }: { front: string }): VNode {
  return (
    <>
      <h2 class="heading">Signs on the map</h2>
      <div class="rows">
        {signsOf(records, front).map((sign) => (
          <Row
            key={sign.id}
            title={placeTitle(sign)}
            detail={placeSummary(records, sign)}
            to={`/world/place/${sign.id}`}
          />
        ))}
        <Row
          icon="plus"
          title="Place a sign"
          onClick={() => act(addSign, front, ({ place }) => go(mapPathOf(place)))}
        />
      </div>
    </>
  );
}

export default function FrontScreen({ params: { id = '' } }: ScreenProps): VNode {
  const front = records.find(Front, id);
  if (!front) return <MissingRecord what="front" back="/world/fronts" />;
  const { name, type = 'adventure', notes = '', resolved = false } = front;
  const change = (patch: Partial<Fields<Front>>, text: string): void => act(edit(Front, id, patch, text));
  const remove = (): void => act(removeFront, id, () => go('/world/fronts', { replace: true }));
  const danger = records.find(Danger, dangerSheet.value);
  const portent = records.find(Portent, portentSheet.value);
  return (
    <Screen
      title={name}
      back="/world/fronts"
      menu={<MenuRow icon="remove" title="Remove this front" onClick={remove} />}
    >
      <div class="panes">
        <div class="stack">
          <Dangers front={front} />
        </div>
        <div class="stack">
          <NoteField
            id={`${id}/notes`}
            label="Description"
            placeholder="Type @ to link"
            value={notes}
            onCommit={(notes) => change({ notes }, `Described ${name}`)}
          />
          <Stakes front={id} />
          <Cast front={id} />
          <CustomMoves front={id} />
          <Signs front={id} />
          <Mentions of={recordKey(front)} />
          <TextField
            id={`${id}/name`}
            label="Front"
            required
            value={name}
            onCommit={(name) => change({ name }, `Renamed to ${name}`)}
          />
          <Choice
            hideLabel
            label="Type of front"
            options={TYPES}
            value={type}
            onChoose={(type) =>
              change({ type }, `${name} is now ${type === 'campaign' ? 'a campaign' : 'an adventure'} front`)
            }
          />
          <div class="rows">
            <Toggle
              label="Resolved"
              on={resolved}
              onChange={(resolved) =>
                change({ resolved }, `${resolved ? 'Resolved' : 'Reopened'} the front ${name}`)
              }
            />
          </div>
        </div>
      </div>
      {danger && <DangerSheet danger={danger} />}
      {portent && <PortentSheet portent={portent} />}
    </Screen>
  );
}
