import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import type { ScreenProps } from '../../../ui';
import {
  Button,
  go,
  Mentions,
  MenuRow,
  MissingRecord,
  PromptCard,
  RollButtons,
  Row,
  Screen,
  ShowToTableRow,
  Slot,
} from '../../../ui';
import { Area, Depths } from '../records';
import { deleteDungeon } from '../rules/dungeon';
import { leaveDungeon, seeWhatTheyFind } from '../rules/explore';
import { areasOf, isExplored } from '../rules/progress';
import { AreaCard, shownArea } from './area-card';
import { DepthsMap } from './depths-map';
import { FoundationSheet, foundationSheet } from './foundation-sheet';
import { Lists } from './lists';
import { Marching } from './marching';
import { Rumours } from './rumours';
import { Themes } from './themes';
import './depths.css';

export default function DepthsScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Depths, params.id);
  if (!dungeon) {
    return <MissingRecord what="dungeon" back="/dungeons" />;
  }
  const { id, name, at, foundation } = dungeon;
  const areas = areasOf(records, id);
  const area = areas.find((one) => one.id === shownArea.value) ?? records.find(Area, at) ?? areas[0];
  const explore = (): void =>
    act(seeWhatTheyFind, { id, tables }, () => {
      shownArea.set(undefined);
      document.querySelector('.depths')?.scrollTo(0, 0);
    });
  const summary = (
    <PromptCard result={foundation} tables={tables}>
      <Button
        look="quiet"
        icon="edit"
        label="Change the name or foundation"
        onClick={() => foundationSheet.open()}
      >
        Change
      </Button>
    </PromptCard>
  );
  return (
    <Screen
      title={name}
      back="/dungeons"
      class="depths"
      actions={<Slot name="dungeon-bar" id={id} />}
      menu={
        <>
          <ShowToTableRow type="dungeon" id={id} />
          <Slot name="dungeon-menu" id={id} />
          <Row icon="gi:spyglass" title="Show players" to={`/depths/${id}/players`} />
          <Row icon="gi:scroll-unfurled" title="Print or export" to={`/depths/${id}/print`} />
          {at && (
            <MenuRow
              icon="gi:stairs"
              title="Leave the dungeon"
              detail="It is kept as it is"
              onClick={() => act(leaveDungeon, id)}
            />
          )}
          <Row
            icon="remove"
            title="Delete this dungeon"
            onClick={() => act(deleteDungeon, id, () => go('/dungeons', { replace: true }))}
          />
        </>
      }
      dock={<RollButtons onRoll={explore}>See What They Find</RollButtons>}
    >
      <div class="panes">
        <div class="stack">
          {isExplored(records, id) && (
            <p class="card depths-done" role="status">
              <b>Fully explored.</b> Every theme has run its course.
            </p>
          )}
          {area ? <AreaCard area={area} here={area.id === at} /> : summary}
          {area && <DepthsMap dungeon={dungeon} shown={area} />}
        </div>
        <div class="stack">
          <Themes id={id} />
          {area && summary}
          <div class="rows">
            <Marching dungeon={dungeon} />
            <Lists dungeon={dungeon} />
            <Rumours dungeon={dungeon} />
          </div>
          <Mentions of={`/depths/${id}`} folded />
        </div>
      </div>
      {foundationSheet.value && <FoundationSheet dungeon={dungeon} />}
    </Screen>
  );
}
