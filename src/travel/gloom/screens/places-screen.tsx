import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { BLANK_PLACE, COAST } from '../../../content/kuyama/gloom/places';
import { tips } from '../../../content/kuyama/gloom/rules-text';
import { act } from '../../../store';
import { Button, GameText, go, Row, Screen, sheet } from '../../../ui';
import { addPlace, copyPlace } from '../rules/places';
import { PlaceList } from './place-list';

const toEditor = ({ id }: { id: string }): void => go(`/gloom/${id}`);

export default function PlacesScreen(): VNode {
  const { open } = sheet('gloom');
  return (
    <Screen
      title="Shrouded places"
      back="/travel"
      dock={
        <>
          <Button onClick={() => act(copyPlace, COAST, toEditor)}>Copy the coast</Button>
          <Button look="main" onClick={() => act(addPlace, BLANK_PLACE, toEditor)}>
            New place
          </Button>
        </>
      }
    >
      <p class="muted">
        <GameText text="The longer the party stays, the higher the Gloom and the worse what finds them." />
      </p>
      <div class="panes">
        <PlaceList onOpen={open} onEnter={() => open()} />
        <div class="stack">
          <h2 class="heading">{tips.title}</h2>
          <div class="rows">
            {Object.entries(tips.entries).map(([title, tip]) => (
              <Row key={title} title={title} detail={tip} />
            ))}
          </div>
          <small>{cite(tips)}</small>
        </div>
      </div>
    </Screen>
  );
}
