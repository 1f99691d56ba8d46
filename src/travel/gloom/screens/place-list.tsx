import type { VNode } from 'preact';
import { COAST } from '../../../content/kuyama/gloom/places';
import { act, records } from '../../../store';
import { Button, Row } from '../../../ui';
import { ShroudedPlace } from '../records';
import { currentGloom, enterPlace } from '../rules/gloom';
import { enterCoast } from '../rules/places';

interface PlaceListProps {
  onOpen: (id: string) => void;
  onEnter?: () => void;
}

/** Every place, with the book's coast last until it has been entered. */
export function PlaceList({ onOpen, onEnter }: PlaceListProps): VNode {
  const places = records.all(ShroudedPlace);
  const here = currentGloom(records)?.place.id;
  return (
    <div class="rows">
      {places.map(({ id, name, level }) => (
        <Row
          key={id}
          icon="gi:fog"
          title={name}
          detail={`Gloom ${level}${id === here ? ' · The party is here' : ''}`}
          onClick={() => onOpen(id)}
        >
          {id !== here && (
            <Button label={`Enter ${name}`} onClick={() => act(enterPlace, id, onEnter)}>
              Enter
            </Button>
          )}
        </Row>
      ))}
      {!places.some(({ example }) => example) && (
        <Row icon="gi:fog" title={COAST.name} detail="Kuyama’s example coast">
          <Button label={`Enter ${COAST.name}`} onClick={() => act(enterCoast, undefined, onEnter)}>
            Enter
          </Button>
        </Row>
      )}
    </div>
  );
}
