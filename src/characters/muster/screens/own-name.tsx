import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { DeviceOwner } from '../../../tools/campaign/records';
import { TextField } from '../../../ui/text-field';
import { nameDeviceOwner } from '../rules/device-owner';

/** On a player's device. Once the GM has answered, the name identifies this device, so it cannot change. */
export function OwnName(): VNode {
  const { player, table } = records.one(DeviceOwner);
  return table ? (
    <p>For {player}</p>
  ) : (
    <TextField
      id="muster/own-name"
      label="Your name"
      value={player}
      onCommit={(name) => act(nameDeviceOwner, name)}
    />
  );
}
