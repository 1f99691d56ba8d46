import { Fragment, type VNode } from 'preact';
import { creatureSlotId, encountersIn } from '../../../characters';
import { promptOf } from '../../../engine';
import { act, records } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import {
  Button,
  Icon,
  IconButton,
  NoteText,
  type Param,
  PromptCard,
  param,
  ResultTree,
  Row,
  Sheet,
  Slot,
  sheet,
} from '../../../ui';
import { type Area, Theme } from '../records';
import { removeFind, reviseFind } from '../rules/area';
import { enterArea } from '../rules/explore';
import { areasBeside, areasOf, areaTitle } from '../rules/progress';
import { AreaSheet, areaSheet } from './area-sheet';

/** The area that the GM is looking at, where that is not the party's. */
export const shownArea: Param = param('area');
const findSheet = sheet('find');

export function AreaCard({ area, here }: { area: Area; here: boolean }): VNode {
  const { id, unique, finds, note } = area;
  const theme = records.find(Theme, area.theme);
  const areas = areasOf(records, area.dungeon);
  const exits = areasBeside(areas, area);
  const hasEncounters = encountersIn(records, id).length > 0;
  const encounters = (
    <div class="depths-prepared">
      <Slot name="encounters" id={id} />
    </div>
  );
  const index = Number(findSheet.value);
  const open = finds[index];
  const remove = (): void => act(removeFind, { id, index }, findSheet.close);
  return (
    <section class="rows depths-area" aria-label="Area">
      <Row
        title={areaTitle(areas, area)}
        detail={`${unique ? 'Unique' : 'Common'} · ${theme ? promptOf(theme.line) : 'no theme'}${finds.length > 0 ? '' : ' · empty'}`}
      >
        {!here && <Button onClick={() => act(enterArea, id)}>Go here</Button>}
        <IconButton icon="edit" caption="Change" label="Change this area" onClick={() => areaSheet.open()} />
      </Row>
      {finds.map((find, index) => (
        <Fragment key={index}>
          <Row
            class="depths-find"
            icon={find.key === 'danger' ? 'gi:fangs' : 'gi:old-lantern'}
            title={promptOf(find)}
            detail={find.title}
            onClick={() => findSheet.open(String(index))}
          >
            <IconButton
              icon="again"
              caption="Again"
              label={`Roll this ${find.title} again`}
              onClick={() => act(reviseFind, { id, tables, path: [index], revision: { how: 'roll' } })}
            />
          </Row>
          {find.key === 'danger' && <Slot name="creature" id={creatureSlotId({ result: find })} />}
        </Fragment>
      ))}
      {note && (
        <div class="row">
          <div class="row-body">
            <Icon name="gi:quill-ink" />
            <NoteText text={note} />
          </div>
        </div>
      )}
      {hasEncounters && encounters}
      {here && exits.length > 0 && (
        <nav class="cluster depths-exits" aria-label="Exits">
          {exits.map((exit) => (
            <Button key={exit.id} onClick={() => act(enterArea, exit.id, () => shownArea.set(undefined))}>
              Go to {areaTitle(areas, exit)}
            </Button>
          ))}
        </nav>
      )}
      {!hasEncounters && encounters}
      {areaSheet.value && <AreaSheet area={area} />}
      {open && (
        <Sheet of={findSheet} title={open.title} button={{ text: 'Remove', look: 'danger', onClick: remove }}>
          <PromptCard result={open} tables={tables} />
          <ResultTree
            editor={sheet('line')}
            id={`${id}/${index}`}
            result={open}
            tables={tables}
            onRevise={(path, revision) => act(reviseFind, { id, tables, path: [index, ...path], revision })}
          />
        </Sheet>
      )}
    </section>
  );
}
