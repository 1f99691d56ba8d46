import type { VNode } from 'preact';
import { Screen } from '../../../ui';
import { useFight } from './use-fight';

export default function FightScreen(): VNode {
  const { body, dock, sheets } = useFight();
  return (
    <Screen title="Fight" back="/party" dock={dock}>
      {body}
      {sheets}
    </Screen>
  );
}
