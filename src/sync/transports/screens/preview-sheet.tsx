import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Campaign, messageOf } from '../../../engine';
import { act, createCampaign, records, showError } from '../../../store';
import { Button, go, isPlayer, role, Sheet, type SheetHandle } from '../../../ui';
import { prepareToAccept } from '../../exchange/client';
import { accept } from '../../exchange/rules/accept';
import { type Arrival, arrivalOf } from '../../exchange/rules/arrival';
import type { Parcel } from '../../exchange/rules/parcel';

interface PreviewProps {
  of: SheetHandle;
  parcel: Parcel;
  /** Goes back to reading. */
  again: () => void;
}

/** What a parcel would change. */
export function PreviewSheet({ of, parcel, again }: PreviewProps): VNode | null {
  const [arrival, setArrival] = useState<Arrival>();
  useEffect(() => {
    const device = { player: isPlayer.value, played: records.ids().some((id) => id !== Campaign.name) };
    prepareToAccept(parcel)
      .then((input) => arrivalOf(records, input, device))
      .then(setArrival, (error: unknown) => setArrival({ refusal: messageOf(error) }));
  }, [parcel]);
  if (!arrival) return null;
  if ('refusal' in arrival)
    return (
      <Sheet
        of={of}
        title="Not received"
        dock={
          <Button look="main" onClick={again}>
            Read another
          </Button>
        }
      >
        <p class="card miss" role="alert">
          {arrival.refusal} Nothing was changed.
        </p>
      </Sheet>
    );
  const { from, lines, remarks, becomesPlayers, apart } = arrival;
  const player = parcel.type === 'gm' ? '' : parcel.player;
  async function take(): Promise<void> {
    if (apart) await createCampaign();
    act(accept, await prepareToAccept(parcel), () => {
      if (becomesPlayers) role.value = 'player';
      if (parcel.type === 'hand-over') go('/');
      else of.close();
    });
  }
  return (
    <Sheet
      of={of}
      title={`From ${from}`}
      dock={
        <Button look="main" onClick={() => take().catch((error: unknown) => showError(messageOf(error)))}>
          {becomesPlayers ? `Make this ${player}’s device` : 'Accept'}
        </Button>
      }
    >
      {becomesPlayers && (
        <p>
          These are {player}’s villagers. A player’s device has none of the GM’s tools; Settings switches
          back.
          {apart && ` “${records.one(Campaign).name}” is kept apart, untouched, under Campaigns in Settings.`}
        </p>
      )}
      {lines.length + remarks.length > 0 ? (
        <>
          <h3 class="heading">What will change</h3>
          <ul class="card share-changes">
            {[...lines, ...remarks].map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </>
      ) : (
        <p class="card">Nothing new. Accept to note that it arrived.</p>
      )}
    </Sheet>
  );
}
