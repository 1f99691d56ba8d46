import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { go, param, sheet } from '../../../ui/navigation';
import { Screen } from '../../../ui/screen';
import { shownResult } from '../rules/results';
import { useTableParts } from './table-parts';

const kept = param('kept');
const editor = sheet('line');

export function TableScreen({ id }: { id: string }): VNode {
  const { title, body, dock } = useTableParts({
    id,
    result: shownResult(records, kept.value ?? id) ?? shownResult(records, id),
    editor,
    onFollow: (table) => go(`/fates/${table}`),
    onRolled: () => kept.value && kept.set(undefined),
  });
  return (
    <Screen title={title} back="/fates" dock={dock}>
      {body}
    </Screen>
  );
}
