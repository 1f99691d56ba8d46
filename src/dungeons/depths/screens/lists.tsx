import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { edit } from '../../../engine';
import { act, records } from '../../../store';
import { IconButton, Input, Row, Sheet, Stepper, sheet, useDraft } from '../../../ui';
import { Depths, LIST_LIMIT } from '../records';
import { rollAreaLimit } from '../rules/dungeon';
import { type AreaList, hasName, listArea, namesLeft, suggestedNames, unlistArea } from '../rules/lists';

const listSheet = sheet('areas');

export function Lists({ dungeon }: { dungeon: Depths }): VNode {
  const { id, areaLimit, common, unique } = dungeon;
  const found = unique.length - namesLeft(records, dungeon, 'unique').length;
  return (
    <>
      <Row
        icon="gi:checklist"
        title="Areas"
        detail={`${common.length} common · ${found} of ${unique.length} unique found`}
        onClick={() => listSheet.open()}
      />
      {listSheet.value && (
        <Sheet of={listSheet} title="Areas" wide>
          <div class="panes">
            <Names dungeon={dungeon} list="common" />
            <Names dungeon={dungeon} list="unique" />
          </div>
          <div class="depths-field">
            <Stepper
              label="Limit of each list"
              value={areaLimit}
              min={1}
              max={LIST_LIMIT}
              onChange={(areaLimit) => act(edit(Depths, id, { areaLimit }, `Area limit: ${areaLimit}`))}
            />
            <IconButton
              icon="again"
              caption="Roll"
              label="Roll the area limit"
              onClick={() => act(rollAreaLimit, id)}
            />
          </div>
        </Sheet>
      )}
    </>
  );
}

function Names({ dungeon, list }: { dungeon: Depths; list: AreaList }): VNode {
  const { id, foundation } = dungeon;
  const [typed, setTyped] = useDraft(`${id}/${list}`, '');
  const left = namesLeft(records, dungeon, list);
  const suggested = suggestedNames(foundation, list);
  const add = (): void => act(listArea, { id, list, name: typed }, () => setTyped(undefined));
  return (
    <div class="stack">
      <h3 class="heading">{list === 'common' ? 'Common: may recur' : 'Unique: found once'}</h3>
      <div class="rows">
        {dungeon[list].map((name) => (
          <Row
            key={name}
            title={left.includes(name) ? name : <s>{name}</s>}
            detail={left.includes(name) ? hasName(suggested, name) && `${BOOKS.house} suggestion` : 'Found'}
          >
            <IconButton
              icon="close"
              label={`Strike ${name}`}
              onClick={() => act(unlistArea, { id, list, name })}
            />
          </Row>
        ))}
      </div>
      <div class="depths-field">
        <Input label={`New ${list} area`} value={typed} onInput={setTyped} onEnter={add} />
        <IconButton icon="plus" caption="Add" label={`Add the ${list} area`} onClick={add} />
      </div>
    </div>
  );
}
