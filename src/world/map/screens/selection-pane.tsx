import type { VNode } from 'preact';
import { Depths, Dungeon, findDungeon } from '../../../dungeons';
import { capitalised, edit } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, IconButton, TextField } from '../../../ui';
import { Place, TERRAINS, Way, World } from '../../places/records';
import { isLand, moveParty, placeTitle, renamePlace } from '../../places/rules/places';
import { STEADING_TYPES } from '../../steadings/records';
import { foundSteading } from '../../steadings/rules/found';
import type { MapTool } from '../rules/drawing';
import { displayTypeOf, mapRoute } from '../rules/map-view';
import { removeFromMap } from '../rules/remove';
import { terrainOf } from '../rules/terrain';

const optionsOf = <T extends string>(all: readonly T[]): [T, string][] =>
  all.map((one) => [one, capitalised(one)]);

function TypeSpecificChoice({ place }: { place: Place }): VNode | null {
  const { id, type, terrain, dungeon } = place;
  const change = (patch: Partial<Place>, text: string): void =>
    act(edit(Place, id, patch, `${placeTitle(place)} ${text}`));
  if (isLand(place))
    return (
      <Choice
        label="Terrain"
        hideLabel
        options={optionsOf(TERRAINS)}
        value={terrainOf(terrain)}
        onChoose={(next) => change({ terrain: next }, `is ${next}`)}
      />
    );
  if (displayTypeOf(records, place) === 'steading')
    return (
      <Choice
        label="Type"
        hideLabel
        options={optionsOf(STEADING_TYPES)}
        value={undefined}
        onChoose={(next) => act(foundSteading, { place: id, size: next })}
      />
    );
  const dungeons = type === 'dungeon' ? [...records.all(Dungeon), ...records.all(Depths)] : [];
  if (dungeons.length === 0) return null;
  return (
    <Choice
      label="Leads to"
      options={dungeons.map((one) => [one.id, one.name])}
      value={dungeon}
      onChoose={(next) =>
        next === dungeon
          ? change({ dungeon: undefined }, 'leads nowhere')
          : change({ dungeon: next }, 'leads below')
      }
    />
  );
}

interface SelectionPaneProps {
  selected: Place | Way;
  onTool: (tool: MapTool) => void;
  onClose: () => void;
}

/** The controls for the selected place or way. */
export function SelectionPane({ selected, onTool, onClose }: SelectionPaneProps): VNode {
  const { id, type, hidden } = selected;
  const place = 'x' in selected ? selected : undefined;
  const title = placeTitle(selected);
  const change = (patch: { name?: string; hidden?: boolean }, text: string): void =>
    act(place ? edit(Place, id, patch, text) : edit(Way, id, patch, text));
  const dungeonRoute = findDungeon(records, place?.dungeon)?.path;
  return (
    <section class="world-pane stack" aria-label={title}>
      <header>
        <TextField
          id={`${id}/name`}
          label="Name"
          hideLabel
          placeholder={`Name this ${type}`}
          value={selected.name}
          onCommit={(name) =>
            place ? act(renamePlace, { id, name }) : change({ name }, `Named ${name || `a ${type}`}`)
          }
        />
        <IconButton icon="remove" caption label="Remove" onClick={() => act(removeFromMap, id, onClose)} />
        <IconButton icon="close" label="Done" onClick={onClose} />
      </header>
      {place && <TypeSpecificChoice place={place} />}
      <div class="choice">
        <Button onClick={() => onTool('move')}>Move</Button>
        {(!place || isLand(place)) && <Button onClick={() => onTool('redraw')}>Redraw</Button>}
        <Button
          onClick={() =>
            change(
              { hidden: !hidden || undefined },
              `${title} is ${hidden ? 'shown to' : 'hidden from'} players`,
            )
          }
        >
          {hidden ? 'Reveal' : 'Hide'}
        </Button>
        {place && records.one(World).party !== id && (
          <Button onClick={() => act(moveParty, id)}>Party here</Button>
        )}
        {type === 'steading' && !selected.map && <Button to={mapRoute(id)}>Its map</Button>}
        {dungeonRoute && <Button to={dungeonRoute}>Go below</Button>}
      </div>
    </section>
  );
}
