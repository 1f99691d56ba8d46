import type { VNode } from 'preact';
import * as v from 'valibot';
import { NAME_LIMIT } from '../../../../engine';
import { records, showError } from '../../../../store';
import { AddField, Button, IconButton, linkOn, Row, Slot } from '../../../../ui';
import { DEVICE_LIMIT, type LinkedDevice, linkedDevices, type Role, roleSchema } from '../../../link/devices';
import { knownPlayers } from '../../known-players';
import { InviteSheet, invite } from './invite-sheet';
import { unlink } from './session';
import { ROLE_ICONS, roleName, statusText } from './words';

function DeviceRow(device: LinkedDevice): VNode {
  const { id, role, state } = device;
  const name = roleName(role);
  return (
    <Row class={`link-device ${state}`} icon={ROLE_ICONS[role.type]} title={name} detail={statusText(device)}>
      {state === 'lost' && (
        <Button label={`Pair again: ${name}`} onClick={() => invite(role, id)}>
          Pair again
        </Button>
      )}
      <IconButton icon="close" caption="Remove" label={`Remove ${name}`} onClick={() => unlink(id)} />
    </Row>
  );
}

function InviteRow({ as: role, detail }: { as: Role; detail: string }): VNode {
  return (
    <Row icon={ROLE_ICONS[role.type]} title={roleName(role)} detail={detail} onClick={() => invite(role)} />
  );
}

function inviteNewPlayer(player: string, clear: () => void): void {
  const { success, output } = v.safeParse(roleSchema, { type: 'player', player });
  if (!success) {
    showError(`A name has at most ${NAME_LIMIT} characters.`);
    return;
  }
  clear();
  invite(output);
}

function Invitations(): VNode {
  const paired = linkedDevices.value.flatMap(({ role }) => (role.type === 'player' ? role.player : []));
  return (
    <>
      <div class="rows">
        {knownPlayers(records)
          .filter((player) => !paired.includes(player))
          .map((player) => (
            <InviteRow key={player} as={{ type: 'player', player }} detail="Gets their own characters" />
          ))}
        <InviteRow as={{ type: 'display' }} detail="A screen for everyone, with no secrets" />
        <InviteRow as={{ type: 'gm' }} detail="Gets everything, secrets too" />
      </div>
      <AddField id="link" what="a new player" onAdd={inviteNewPlayer} />
    </>
  );
}

/** The GM's side: who is linked, and who could be. */
export function HostView(): VNode {
  const devices = linkedDevices.value;
  return (
    <div class="panes">
      <div class="stack">
        {devices.length > 0 ? (
          <section class="rows" aria-label="Linked devices">
            {devices.map((device) => (
              <DeviceRow key={device.id} {...device} />
            ))}
          </section>
        ) : (
          <p class={linkOn.value ? 'card' : 'muted'}>
            {linkOn.value
              ? 'No device is linked now, as a reload ends a direct link. Pair each one again below, and it catches up.'
              : 'Wounds and rolls show on every device at once. Put them all on one Wi-Fi or hotspot; it needs no internet.'}
          </p>
        )}
        <h2 class="heading">Link a device</h2>
        {devices.length < DEVICE_LIMIT ? (
          <Invitations />
        ) : (
          <p class="card">
            {DEVICE_LIMIT} devices are linked, which is the most. Remove one to link another.
          </p>
        )}
      </div>
      <div class="stack">
        <Slot name="link" />
      </div>
      <InviteSheet />
    </div>
  );
}
