import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { DeviceOwner } from '../../../tools';
import { TextField } from '../../../ui';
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
