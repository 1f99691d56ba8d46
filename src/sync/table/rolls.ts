import { effect } from '@preact/signals';
import { type Entry, isInEffect } from '../../engine';
import { records, store, typedInEntries } from '../../store';
import { isPlayer } from '../../ui';
import { hostLink } from '../link/devices';
import { Rolled, RollTold } from './messages';
import { gmsRoll, playersRoll, type TableRoll, withRoll } from './rules/rolls';
import { freshRolls, isDisplay, rollsInSecret, showPrompt, tableRolls } from './state';

/** Whether it is news. */
function note(roll: TableRoll): boolean {
  const before = tableRolls.peek();
  tableRolls.value = withRoll(before, roll);
  return tableRolls.peek() !== before;
}

function receive(roll: TableRoll): void {
  if (note(roll)) freshRolls.value = withRoll(freshRolls.peek(), roll);
}

async function sendOwn(entry: Entry): Promise<void> {
  // The row makes way for this device's own result.
  showPrompt(undefined);
  const typedIn = typedInEntries.has(entry.id);
  if (isPlayer.peek()) {
    const roll = playersRoll(entry, typedIn);
    return roll && Rolled.send(roll);
  }
  if (rollsInSecret.peek() || madeInSecret(entry)) return;
  const roll = await records.whenLoaded(() => gmsRoll(records, entry, typedIn));
  if (!roll || !note(roll)) return;
  (hostLink.peek() ? Rolled : RollTold).send(roll);
}

/** Whether it changes a roll that the table was never told of. */
function madeInSecret(entry: Entry): boolean {
  const id = playersRoll(entry, false)?.id;
  return entry.topic === 'move' && !tableRolls.peek().some((roll) => roll.id === id);
}

function followOwnRolls(): void {
  let { campaign, tick } = store.head;
  effect(() => {
    const steps = store.tail.value;
    if (store.head.campaign !== campaign) tableRolls.value = freshRolls.value = [];
    else if (!isDisplay.peek())
      for (const entry of steps) {
        const isRoll = entry.topic === 'roll' || entry.topic === 'move';
        // Later, as a step is known to be typed in only once it has been played.
        if (entry.tick > tick && isRoll && isInEffect(entry)) queueMicrotask(() => void sendOwn(entry));
      }
    ({ campaign, tick } = store.head);
  });
}

/** Sends this device's rolls, and shows the others'. A player's go to the GM's devices and the display. */
export function shareRolls(): void {
  followOwnRolls();
  RollTold.listen(receive);
  Rolled.listen((sent, { id, role }) => {
    const roll = { ...sent, player: role.type === 'player' ? role.player : undefined };
    receive(roll);
    RollTold.send(roll, (to) => to.id !== id && (to.role.type === 'gm' || role.type === 'gm'));
  });
}
