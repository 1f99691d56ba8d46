import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Campaign, counted, messageOf } from '../../../engine';
import { act, createCampaign, eraseUnusedPictures, records, showThrown, store } from '../../../store';
import { Button, go, isPlayer, role, Sheet, type SheetHandle } from '../../../ui';
import { otherCampaignFor, prepareToAccept } from '../../exchange/client';
import { newPicturesIn, savePicturesIn } from '../../exchange/pictures';
import { accept } from '../../exchange/rules/accept';
import { type Arrival, arrivalOf } from '../../exchange/rules/arrival';
import type { Parcel } from '../../exchange/rules/parcel';
import { ALREADY_READ } from '../../exchange/rules/taken';

interface PreviewProps {
  of: SheetHandle;
  parcel: Parcel;
  /** Goes back to reading. */
  again: () => void;
  /** Shows the parcel again in another campaign. */
  moveTo: (campaign: string) => Promise<void>;
}

interface Refused {
  refusal: string;
  /** The campaign on this device that the parcel is for. */
  other?: { id: string; name: string };
}

/** A parcel that was read without its pictures may come again with them. */
type Previewed = (Arrival & { picturesOnly?: boolean }) | Refused;

async function preview(parcel: Parcel): Promise<Previewed> {
  const { length } = await newPicturesIn(parcel);
  const pictures = length > 0 ? [counted(length, 'new picture')] : [];
  const input = await prepareToAccept(parcel);
  const device = { player: isPlayer.value, played: records.ids().some((id) => id !== Campaign.name) };
  const arrival = arrivalOf(records, input, device);
  if (!('refusal' in arrival)) return { ...arrival, remarks: [...arrival.remarks, ...pictures] };
  if (arrival.refusal !== ALREADY_READ || length === 0)
    return { ...arrival, other: await otherCampaignFor(parcel) };
  const from = parcel.type === 'gm' ? 'your other device' : 'the GM';
  return { from, lines: [], remarks: pictures, clashes: 0, becomesPlayers: false, picturesOnly: true };
}

function RefusedSheet({ of, again, moveTo, refusal, other }: Omit<PreviewProps, 'parcel'> & Refused): VNode {
  return (
    <Sheet
      of={of}
      title="Not received"
      dock={
        <>
          <Button look={other ? undefined : 'main'} onClick={again}>
            Read another
          </Button>
          {other && (
            <Button look="main" onClick={() => moveTo(other.id).catch(showThrown)}>
              Open that campaign
            </Button>
          )}
        </>
      }
    >
      <p class="card miss" role="alert">
        {other ? `This parcel is for “${other.name}”, another campaign on this device.` : refusal} Nothing was
        changed.
      </p>
    </Sheet>
  );
}

function Changes({ lines, summary, remarks, clashes }: Arrival): VNode {
  const [whole, setWhole] = useState(false);
  const shown = [...((!whole && summary) || lines), ...remarks];
  if (shown.length + clashes === 0) return <p class="card">Nothing new. Accept to note that it arrived.</p>;
  return (
    <>
      {clashes > 0 && (
        <p class="card">
          <b>{counted(clashes, 'clash', 'clashes')} will wait</b> for your answer, where both sides changed
          the same thing.
        </p>
      )}
      {shown.length > 0 && (
        <>
          <h3 class="heading">What will change</h3>
          <ul class="card share-changes">
            {shown.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </>
      )}
      {summary && (
        <Button look="quiet" onClick={() => setWhole(!whole)}>
          {whole ? 'Sum them up' : `Show all ${counted(lines.length, 'change')}`}
        </Button>
      )}
    </>
  );
}

/** What a parcel would change. */
export function PreviewSheet({ of, parcel, ...ways }: PreviewProps): VNode {
  const [arrival, setArrival] = useState<Previewed>();
  const taking = useRef(false);
  // It follows an undo or another tab. Once taken, the parcel would read as a repeat.
  const lastStep = store.tail.value.at(-1)?.id;
  useEffect(() => {
    let wanted = true;
    if (!taking.current)
      void preview(parcel)
        .catch((error: unknown) => ({ refusal: messageOf(error) }))
        .then((seen) => wanted && !taking.current && setArrival(seen));
    return () => {
      wanted = false;
    };
  }, [parcel, lastStep]);
  if (!arrival)
    return (
      <Sheet of={of} title="Receive">
        <p role="status">Reading the parcel…</p>
      </Sheet>
    );
  if ('refusal' in arrival) return <RefusedSheet of={of} {...ways} {...arrival} />;

  const { from, becomesPlayers, apart, clashes, picturesOnly } = arrival;
  const player = parcel.type === 'gm' ? '' : parcel.player;
  async function take(): Promise<void> {
    if (taking.current) return;
    taking.current = true;
    let taken = false;
    try {
      if (apart) await createCampaign(apart);
      await savePicturesIn(parcel);
      if (picturesOnly) return of.close();
      act(accept, await prepareToAccept(parcel), () => {
        taken = true;
        if (becomesPlayers) role.value = 'player';
        // What the GM took back does not stay on a player's device.
        if (parcel.type === 'hand-over') eraseUnusedPictures().catch(showThrown);
        if (clashes > 0) go('/clashes');
        else if (parcel.type === 'hand-over') go('/');
        else of.close();
      });
    } catch (error) {
      showThrown(error);
    }
    taking.current = taken;
  }
  return (
    <Sheet
      of={of}
      title={`From ${from}`}
      dock={
        <Button look="main" onClick={take}>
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
      <Changes {...arrival} />
    </Sheet>
  );
}
