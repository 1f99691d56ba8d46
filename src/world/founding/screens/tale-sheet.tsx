import type { VNode } from 'preact';
import { TALE_WORDS } from '../../../content/perilous-wilds/founding/steps';
import { LINE_LIMIT } from '../../../engine/fields';
import type { Fields } from '../../../engine/records';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Input } from '../../../ui/input';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { useDraft } from '../../../ui/use-draft';
import type { Place } from '../../map/records';
import { titleOf } from '../../map/rules/places';
import type { Tale } from '../records';
import { playing, tell } from '../rules/guide';

export const telling: SheetHandle = sheet('tale');

interface Props {
  start: Omit<Fields<Tale>, 'text'>;
  types: Tale['type'][];
  places?: Place[];
}

export function TaleSheet({ start, types, places }: Props): VNode {
  const [typed, setTyped] = useDraft<Partial<Fields<Tale>>>(
    `tale/${start.who}/${start.type}/${start.place}`,
    {},
  );
  const tale = { ...start, text: '', ...typed };
  const members = playing(records);
  const record = (): void =>
    act(tell, tale, () => {
      setTyped(undefined);
      telling.close();
    });
  return (
    <Sheet
      of={telling}
      title={TALE_WORDS[tale.type]}
      dock={
        <Button look="main" onClick={record}>
          Record it
        </Button>
      }
    >
      {types.length > 1 && (
        <Choice
          bare
          label="What"
          options={types.map((type) => [type, TALE_WORDS[type]])}
          value={tale.type}
          onChoose={(type) => setTyped({ ...typed, type })}
        />
      )}
      {places?.length === 0 && <p>Put a place on the map first.</p>}
      {places?.[0] && (
        <Choice
          label="Where"
          options={places.map((place) => [place.id, titleOf(place)])}
          value={tale.place}
          onChoose={(place) => setTyped({ ...typed, place })}
        />
      )}
      <Input
        label={tale.type === 'rumor' ? 'What is said' : 'What happened there'}
        lines={2}
        limit={LINE_LIMIT}
        value={tale.text}
        onInput={(text) => setTyped({ ...typed, text })}
      />
      {members.length > 0 ? (
        <Choice
          label="Who"
          options={members.map(({ name }) => [name, name])}
          value={tale.who}
          onChoose={(who) => setTyped({ ...typed, who })}
        />
      ) : (
        <Input label="Who" value={tale.who} onInput={(who) => setTyped({ ...typed, who })} />
      )}
    </Sheet>
  );
}
