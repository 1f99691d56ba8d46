import type { VNode } from 'preact';
import { records } from '../../../store';
import { Button, IconButton, Row } from '../../../ui';
import { Favourite, UsageDie } from '../records';
import { sizeName } from '../rules/usage';
import { favouriteSheet } from './favourite-sheet';
import { rollSaved, rollUsage } from './pool';
import { usageSheet } from './usage-sheet';

export function Saved(): VNode {
  const favourites = records.all(Favourite);
  const usageDice = records.all(UsageDie);
  return (
    <>
      {favourites.length + usageDice.length === 0 ? (
        <p class="tray-note">
          Name a roll that you make often, and one tap rolls it. A usage die tracks torches or arrows, and
          shrinks as they run low.
        </p>
      ) : (
        <section class="rows" aria-label="Saved rolls">
          {favourites.map((favourite) => (
            <Row
              key={favourite.id}
              icon="gi:round-star"
              title={favourite.name}
              detail={favourite.notation}
              onClick={() => rollSaved(favourite)}
            >
              <IconButton
                icon="edit"
                caption="Edit"
                label={`Edit ${favourite.name}`}
                onClick={() => favouriteSheet.open(favourite.id)}
              />
            </Row>
          ))}
          {usageDice.map(({ id, name, size }) => (
            <Row
              key={id}
              icon="gi:torch"
              title={name}
              detail={`Usage die, ${sizeName(size)}`}
              onClick={() => rollUsage(id)}
            >
              <IconButton
                icon="edit"
                caption="Edit"
                label={`Edit ${name}`}
                onClick={() => usageSheet.open(id)}
              />
            </Row>
          ))}
        </section>
      )}
      <div class="cluster">
        <Button icon="plus" label="Add a favourite" onClick={() => favouriteSheet.open('new')}>
          Favourite
        </Button>
        <Button icon="plus" label="Add a usage die" onClick={() => usageSheet.open('new')}>
          Usage die
        </Button>
      </div>
    </>
  );
}
