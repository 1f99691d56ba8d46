import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Button, Row, Sheet, type SheetHandle, sheet } from '../../../ui';
import { addMissingBuildings, checklistOf } from '../rules/village-checklist';

export const checklistSheet: SheetHandle = sheet('checklist');

export function ChecklistSheet({ map }: { map: string }): VNode {
  const items = checklistOf(records, map);
  return (
    <Sheet
      of={checklistSheet}
      title="Checklist"
      dock={
        <Button
          look="main"
          disabled={items.every(({ met }) => met)}
          onClick={() => act(addMissingBuildings, { map }, checklistSheet.close)}
        >
          Add all that is missing
        </Button>
      }
    >
      <div class="rows">
        {items.map(({ name, met, owner }) => (
          <Row
            key={owner?.person ?? name}
            icon={met ? 'check' : 'plus'}
            title={name}
            detail={met ? 'On the map' : 'Missing: tap to add'}
            onClick={met ? undefined : () => act(addMissingBuildings, { map, only: name })}
          />
        ))}
      </div>
    </Sheet>
  );
}
