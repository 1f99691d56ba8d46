import type { VNode } from 'preact';
import { records } from '../../../store';
import { bestiaryIn } from '../rules/entries';
import { opponentFrom } from '../rules/suggestions';
import { FightButton } from './buttons';

/** `id` is an entry's in the bestiary. */
export default function FightPanel({ id }: { id: string }): VNode | null {
  const entry = bestiaryIn(records).find((one) => one.id === id);
  return entry ? <FightButton monster={opponentFrom(entry.monster).monster} plain /> : null;
}
