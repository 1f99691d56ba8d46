import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Sheet, sheet } from '../../ui';
import { Search } from './search-panel';

const handle = sheet('search');

export default function SearchSheet(): VNode {
  // The sheet has opened by now. Text from before a restart is selected, so that typing replaces it.
  useLayoutEffect(() => {
    const input = document.querySelector<HTMLInputElement>('dialog .search-box input');
    input?.focus();
    input?.select();
  }, []);
  return (
    <Sheet of={handle} title="Search">
      <Search inSheet />
    </Sheet>
  );
}
