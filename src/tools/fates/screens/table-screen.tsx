import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { go, IconButton, param, Screen, sheet } from '../../../ui';
import { addTables, editableCopyOf } from '../../tables/rules/edit';
import { tablesIn } from '../../tables/rules/registry';
import { findResult } from '../rules/results';
import { useTableParts } from './table-parts';

const kept = param('kept');
const editor = sheet('line');

export function TableScreen({ id }: { id: string }): VNode {
  const { title, body, dock } = useTableParts({
    id,
    result: findResult(records, kept.value ?? id) ?? findResult(records, id),
    editor,
    onFollow: (table) => go(`/fates/${table}`),
    onRolled: () => kept.value && kept.set(undefined),
  });
  const table = tablesIn(records).get(id);
  const edit =
    table &&
    (table.book === 'gm' ? (
      <IconButton icon="edit" caption label="Edit" to={`/tables/${id}`} />
    ) : (
      <IconButton
        icon="edit"
        caption="Copy"
        label="Copy and edit"
        onClick={() => act(addTables, [editableCopyOf(table)], ({ ids }) => go(`/tables/${ids[0]}`))}
      />
    ));
  return (
    <Screen title={title} back="/fates" actions={edit} dock={dock}>
      {body}
    </Screen>
  );
}
