import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { findResult, tablesIn } from '../../../tools';
import { Button, go } from '../../../ui';
import { dungeonIn, dungeonMadeFrom, rollDungeon } from '../rules/dungeon';

export default function MakeDungeon({ id }: { id: string }): VNode | null {
  const result = findResult(records, id);
  const rolled = result && dungeonIn(result.line);
  if (!rolled) return null;
  const tables = tablesIn(records);
  const made = dungeonMadeFrom(records, rolled);
  const open = (dungeon: { id: string }): void => go(`/depths/${dungeon.id}`);
  return (
    <Button
      icon="gi:cave-entrance"
      onClick={() => (made ? open(made) : act(rollDungeon, { tables, rolled }, open))}
    >
      {made ? `Open ${made.name}` : 'Make it a dungeon'}
    </Button>
  );
}
