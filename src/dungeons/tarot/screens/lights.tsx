import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import type { IconName } from '../../../engine/icon-name';
import { act, records } from '../../../store/client';
import { Button, IconButton } from '../../../ui/button';
import { Row } from '../../../ui/row';
import { Stepper } from '../../../ui/stepper';
import { Light } from '../records/crawl';
import { dropLight, FLICKERS, kindle } from '../rules/meatgrinder';

const ICONS: Record<Light['name'], IconName> = {
  Candle: 'gi:candle-light',
  Torch: 'gi:torch',
  Lantern: 'gi:old-lantern',
};

export function Lights(): VNode {
  return (
    <section class="tarot-finds" aria-label="Lights">
      {records.all(Light).map(({ id, name, left }) => (
        <Row key={id} icon={ICONS[name]} title={name} detail={left === 0 && 'Gone out'}>
          <Stepper
            label={`${name} flickers`}
            caption="flickers"
            value={left}
            max={FLICKERS[name]}
            onChange={(next) => act(edit(Light, id, { left: next }, `${name}: ${next} left`))}
          />
          <IconButton
            icon="remove"
            label={`Put away the ${name.toLowerCase()}`}
            onClick={() => act(dropLight, id)}
          />
        </Row>
      ))}
      <div class="tarot-kindle">
        {(Object.keys(ICONS) as Light['name'][]).map((name) => (
          <Button
            key={name}
            label={`Light a ${name.toLowerCase()}`}
            hint={`${FLICKERS[name]} flickers`}
            onClick={() => act(kindle, name)}
          >
            + {name}
          </Button>
        ))}
      </div>
    </section>
  );
}
