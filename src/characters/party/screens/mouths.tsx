import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { Mouth } from '../records';
import { type Creature, canCarry, getCreature } from '../rules/creatures';
import { encumbrance } from '../rules/pack';
import { removeMouth } from '../rules/roster';
import { hungerText } from './character-card';
import { GearList } from './gear';

const mouthSheet = sheet('mouth');

export function appetiteText(eater: Creature): string {
  return [`${counted(eater.rationsADay, 'ration')} a day`, hungerText(eater)].filter(Boolean).join(' · ');
}

function baggageText(mount: Creature): string {
  const { weight, load } = encumbrance(records, mount);
  return `${weight} of Load ${load}`;
}

export function MouthRows({ mouths }: { mouths: readonly Creature[] }): VNode {
  return (
    <section>
      <h2 class="party-player">Mounts and other mouths</h2>
      <div class="grid party-cards">
        {mouths.map((mouth) => (
          <Row
            key={mouth.id}
            class="feature"
            icon="gi:donkey"
            title={mouth.name}
            detail={[
              appetiteText(mouth),
              canCarry(records, mouth) && baggageText(mouth),
              records.get(Mouth, mouth.id).lamed && 'lamed',
            ]
              .filter(Boolean)
              .join(' · ')}
            onClick={() => mouthSheet.open(mouth.id)}
          />
        ))}
      </div>
    </section>
  );
}

export function MouthSheet(): VNode | null {
  const mouth = records.find(Mouth, mouthSheet.value);
  if (!mouth) return null;
  const { id } = mouth;
  const creature = getCreature(records, id);
  return (
    <Sheet
      of={mouthSheet}
      title={mouth.name}
      dock={
        <Button look="danger" icon="remove" onClick={() => act(removeMouth, id, mouthSheet.close)}>
          Remove
        </Button>
      }
    >
      <TextField
        id={`${id}/name`}
        label="Name"
        required
        value={mouth.name}
        onCommit={(name) => act(edit(Mouth, id, { name }, `${mouth.name} is now called ${name}`))}
      />
      <Stepper
        label="Rations a day"
        value={mouth.rationsADay}
        max={99}
        onChange={(rationsADay) =>
          act(edit(Mouth, id, { rationsADay }, `${mouth.name} eats ${rationsADay} a day`))
        }
      />
      <div class="rows">
        <Toggle
          label="Mount or pack animal"
          on={Boolean(mouth.mount)}
          onChange={(mount) =>
            act(
              edit(Mouth, id, { mount, lamed: undefined }, `${mouth.name} is ${mount ? 'a' : 'not a'} mount`),
            )
          }
        />
        {mouth.mount && (
          <Toggle
            label="Lamed"
            detail="Holds the party to a walk"
            on={Boolean(mouth.lamed)}
            onChange={(lamed) =>
              act(edit(Mouth, id, { lamed }, `${mouth.name} is ${lamed ? 'lamed' : 'sound'}`))
            }
          />
        )}
      </div>
      {mouth.mount && (
        <Stepper
          label="Load"
          value={mouth.load ?? 0}
          max={999}
          onChange={(load) => act(edit(Mouth, id, { load }, `${mouth.name} has Load ${load}`))}
        />
      )}
      {canCarry(records, creature) && <GearList owner={id} />}
    </Sheet>
  );
}
