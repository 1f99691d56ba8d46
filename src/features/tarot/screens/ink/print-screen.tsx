import type { VNode } from 'preact';
import { cite } from '../../../../engine/books';
import { records } from '../../../../store/client';
import { Choice } from '../../../../ui/choice';
import type { ScreenProps } from '../../../../ui/feature';
import { ExportButtons } from '../../../../ui/map/export';
import { param } from '../../../../ui/navigation';
import { Page, PrintButton, Printed } from '../../../../ui/print';
import { Screen } from '../../../../ui/screen';
import { Dungeon } from '../../records';
import { gmChart, playersChart } from '../../rules/chart';
import { exitsOf, type Plan, planOf } from '../../rules/dungeon';
import { exitText } from '../../rules/passages';
import { contentsOf, roomIn, roomTitle } from '../../rules/rooms';
import { Plate } from './plate';
import './ink.css';

const version = param('for');

/** It flows over as many pages as it needs, so that long notes are not cut off. */
function Key({ plan }: { plan: Plan }): VNode {
  const { realm } = plan;
  return (
    <div class="tarot-printed-key">
      {[...plan.rooms]
        .sort((a, b) => a.card - b.card)
        .map((room) => (
          <section key={room.id}>
            <h2>{roomTitle(realm, room)}</h2>
            <p>{roomIn(realm, room).text}</p>
            <p>
              <b>
                {contentsOf(roomIn(realm, room))
                  .map(({ text }) => text)
                  .join(' · ')}
              </b>
            </p>
            {room.overlay && <p>Overlaid by {roomTitle(realm, { card: room.overlay })}</p>}
            {room.notes && (
              <p>
                <i>{room.notes}</i>
              </p>
            )}
            {exitsOf(plan, room).map((way) => (
              <small key={way.to.id}>
                To {roomTitle(realm, way.to)}: {exitText(way)}
                {way.passage?.word && ` (“${way.passage?.word}”)`}
              </small>
            ))}
          </section>
        ))}
      <small>{cite(realm)}</small>
    </div>
  );
}

export default function PrintScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Dungeon, params.id);
  if (!dungeon)
    return (
      <Screen title="No such dungeon" back="/dungeons">
        It was undone or deleted.
      </Screen>
    );
  const forGm = version.value !== 'players';
  const title = forGm ? dungeon.name : 'The way so far';
  const chart = (forGm ? gmChart : playersChart)(records, dungeon);
  const plate = (paper?: string): VNode => <Plate chart={chart} title={title} paper={paper} />;
  return (
    <Screen
      title="Print or export"
      back={`/tarot/${dungeon.id}`}
      dock={
        <>
          <ExportButtons title={title} drawing={plate} />
          <PrintButton hint="A4 or Letter" />
        </>
      }
    >
      <Choice
        label="Whose map"
        bare
        options={[
          ['gm', 'GM’s, with key'],
          ['players', 'Players’'],
        ]}
        value={forGm ? 'gm' : 'players'}
        onChoose={version.set}
      />
      <div class="tarot-preview">{plate()}</div>
      <Printed>
        <Page>{plate('#fff')}</Page>
        {forGm && <Key plan={planOf(records, dungeon)} />}
      </Printed>
    </Screen>
  );
}
