import type { VNode } from 'preact';
import { creatureSlotId } from '../../../characters';
import { LOOT_REGISTRY } from '../../../content/rushlight/realms/loot';
import { contentsOf } from '../../../content/undercroft/realms/entry-text';
import type { RealmRoom } from '../../../content/undercroft/realms/realm';
import { edit, MINOR_ARCANA, textOf } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Icon, ResultEditor, Row, Slot, Stepper, sheet } from '../../../ui';
import { CREATURE_LIMIT, RoomFind } from '../records/crawl';
import { reviseLoot } from '../rules/stock';

const lootSheet = sheet('loot');

function FindRow({ find: { id, name, line, count = 0, looted } }: { find: RoomFind }): VNode {
  if (!line)
    return (
      <>
        <Row icon="gi:fangs" title={name}>
          <Stepper
            label={name}
            caption="here"
            value={count}
            max={CREATURE_LIMIT}
            onChange={(next) => act(edit(RoomFind, id, { count: next }, `${name}: ${next}`))}
          />
        </Row>
        {count > 0 && <Slot name="creature" id={creatureSlotId({ name, count })} />}
      </>
    );
  const card = line.total ? MINOR_ARCANA[line.total] : undefined;
  return (
    <Row
      class={looted ? 'tarot-looted' : undefined}
      icon={card?.icon ?? 'gi:two-coins'}
      title={textOf(line)}
      detail={card ? `${name} · ${card.name} · house table` : name}
      onClick={() => lootSheet.open(id)}
    >
      <Button
        look="quiet"
        pressed={!!looted}
        onClick={() =>
          act(edit(RoomFind, id, { looted: !looted }, `${looted ? 'Put back' : 'Looted'}: ${textOf(line)}`))
        }
      >
        {looted ? 'Looted' : 'Loot'}
      </Button>
    </Row>
  );
}

/** What an entry will be stocked with. */
export function RoomContents({ entry }: { entry: RealmRoom }): VNode[] {
  return contentsOf(entry).map(({ icon, text }) => (
    <b key={text}>
      <Icon name={icon} />
      {text}{' '}
    </b>
  ));
}

export function Finds({ finds }: { finds: RoomFind[] }): VNode | null {
  if (finds.length === 0) return null;
  return (
    <div class="tarot-finds">
      {finds.map((find) => (
        <FindRow key={find.id} find={find} />
      ))}
    </div>
  );
}

/** Creatures that have no number make no find, but can be fought all the same. */
export function UncountedCreatures({ entry }: { entry?: RealmRoom }): VNode | null {
  const { name, count } = entry?.creatures ?? {};
  return name && !count ? <Slot name="creature" id={creatureSlotId({ name })} /> : null;
}

export function LootSheet(): VNode | null {
  const find = records.find(RoomFind, lootSheet.value);
  if (!find?.line) return null;
  return (
    <ResultEditor
      of={lootSheet}
      id={`${find.id}/line`}
      result={find.line}
      tables={LOOT_REGISTRY}
      onRevise={(revision) => act(reviseLoot, { id: find.id, revision })}
    />
  );
}
