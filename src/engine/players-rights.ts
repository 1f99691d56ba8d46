import { accessTo } from './access';
import type { Action, Outcome } from './action';
import type { Draft } from './draft';
import { ownerIds } from './owners';
import { changedFields } from './patches';
import type { GameRecord } from './records';
import { refuse } from './refusal';
import { fieldName } from './words';

/** The id of `DeviceOwner`, which a higher layer defines. */
const DEVICE_OWNER = 'seat';

function refuseForbidden(draft: Draft, player: string, before?: GameRecord, after?: GameRecord): void {
  const record = (after ?? before) as GameRecord;
  const kind = draft.kinds().get(record.kind);
  // What never leaves the device is the player's own affair, and a clash is checked by what its answer changes.
  if (!kind?.players || kind.quiet) return;
  const { sees, changes = [], adds } = kind.players;
  const owners = ownerIds(kind, record);
  if (before && after) {
    const shared = changedFields(before, after).filter((field) => sees.includes(field));
    if (shared.length === 0) return;
    const barred = shared.find((field) => !changes.includes(field));
    if (barred) refuse(`Only the GM can change the ${kind.noun[0]}’s ${fieldName(barred)}.`);
  } else if (before && owners.some((id) => !draft.stored(id))) return;
  // New villagers may need a party to stand in until the GM takes them into theirs.
  else if (!adds && (before || owners.length > 0))
    refuse(`Only the GM can ${after ? 'add' : 'remove'} ${kind.noun[1]}.`);
  if (accessTo(draft, record, player) !== 'change') refuse(`Only the GM can change that ${kind.noun[0]}.`);
}

/** On a device that is linked to a GM, the action is refused if the GM's device would drop any of its changes. */
export function withinPlayersRights<Input, Result extends Outcome>(
  action: Action<Input, Result>,
): Action<Input, Result> {
  return (draft, input, chance) => {
    const { table, player = '' } = (draft.stored(DEVICE_OWNER) ?? {}) as { table?: string; player?: string };
    const outcome = action(draft, input, chance);
    // A step with marks is an exchange, which brings the GM's own changes.
    if (table && !outcome.marks)
      for (const [before, after] of draft.differences()) refuseForbidden(draft, player, before, after);
    return outcome;
  };
}
