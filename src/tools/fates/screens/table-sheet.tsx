import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { act, records } from '../../../store';
import { openedByTap, param, Sheet, sheet } from '../../../ui';
import { tablesIn } from '../../tables/rules/registry';
import { findResult, rollTable } from '../rules/results';
import { useTableParts } from './table-parts';

const handle = sheet('table');
const editor = sheet('table-line');

/** Any table over any screen. A tap that opens it rolls it; a restart or a followed link does not. */
export default function TableSheet({ id }: { id: string }): VNode {
  useLayoutEffect(() => {
    if (openedByTap('table')) act(rollTable, { tables: tablesIn(records), table: id });
  }, [id]);
  const { title, body, dock } = useTableParts({
    id,
    result: findResult(records, id),
    editor,
    onFollow: param('table').set,
  });
  return (
    <Sheet of={handle} title={title} dock={dock} wide>
      {body}
    </Sheet>
  );
}
