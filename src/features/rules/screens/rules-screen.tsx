import type { VNode } from 'preact';
import { IconButton } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import { Screen } from '../../../ui/screen';
import { MoveList } from './move-list';

export default function RulesScreen(): VNode {
  return (
    <Screen
      title="Rules"
      back="/"
      actions={
        <IconButton icon="gi:clover" label="Optional rules" onClick={() => sheet('optional-rules').open()} />
      }
    >
      <MoveList />
    </Screen>
  );
}
