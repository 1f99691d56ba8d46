import type { VNode } from 'preact';
import { capitalised } from '../../../engine/words';
import { Button } from '../../../ui/button';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { PLACE_TYPES, WAY_TYPES } from '../records';
import { ICONS } from '../rules/chart';
import type { PenInHand } from './use-pen';

export const adding: SheetHandle = sheet('add');

export function ToolSheet({ map, pen }: { map: string; pen: PenInHand }): VNode {
  return (
    <Sheet of={adding} title="Add to the map">
      <div class="grid world-tools">
        {[...PLACE_TYPES, ...WAY_TYPES]
          .filter((type) => !(map ? ['region', 'steading'] : ['building']).includes(type))
          .map((type) => (
            <Button
              key={type}
              icon={ICONS[type]}
              onClick={() => {
                adding.close();
                pen.take(type);
              }}
            >
              {capitalised(type)}
            </Button>
          ))}
      </div>
    </Sheet>
  );
}

/** The dock while a tool is in hand. */
export function ToolDock({ pen }: { pen: PenInHand }): VNode {
  return (
    <>
      <Button onClick={() => pen.take()}>Cancel</Button>
      {pen.sketch.length > 0 ? (
        <>
          <Button class="aside" label="Take back a point" icon="back" onClick={pen.takeBack} />
          <Button look="main" onClick={pen.finish}>
            Finish
          </Button>
        </>
      ) : (
        pen.roams && <Button onClick={pen.finish}>Anywhere</Button>
      )}
    </>
  );
}
