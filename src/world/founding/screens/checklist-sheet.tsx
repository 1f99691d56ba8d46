import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import { meetNeeds, needsOf } from '../../village/rules/needs';

export const checklist: SheetHandle = sheet('checklist');

export function ChecklistSheet({ map }: { map: string }): VNode {
  const needs = needsOf(records, map);
  return (
    <Sheet
      of={checklist}
      title="Checklist"
      dock={
        <Button
          look="main"
          disabled={needs.every(({ met }) => met)}
          onClick={() => act(meetNeeds, { map }, checklist.close)}
        >
          Add all that is missing
        </Button>
      }
    >
      <div class="rows">
        {needs.map(({ name, met }) => (
          <Row
            key={name}
            icon={met ? 'check' : 'plus'}
            title={name}
            detail={met ? 'On the map' : 'Missing: tap to add'}
            onClick={met ? undefined : () => act(meetNeeds, { map, only: name })}
          />
        ))}
      </div>
    </Sheet>
  );
}
