import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Campaign, capitalised, messageOf } from '../../../engine';
import { act, createCampaign, records, showError } from '../../../store';
import { Button, Choice, go, isPlayer, role, Sheet, type SheetHandle } from '../../../ui';
import { accept, type Choices } from '../../exchange/rules/accept';
import { arrivalOf } from '../../exchange/rules/arrival';
import type { Parcel } from '../../exchange/rules/parcel';

interface PreviewProps {
  of: SheetHandle;
  parcel: Parcel;
  /** Goes back to reading. */
  again: () => void;
}

/** What a hand-over would change, and the clashes to settle first. */
export function PreviewSheet({ of, parcel, again }: PreviewProps): VNode {
  const [choices, setChoices] = useState<Choices>({});
  const [taking, setTaking] = useState(false);
  const played = records.ids().some((id) => id !== Campaign.name);
  const { from, lines, clashes, refusal, seats, apart } = arrivalOf(
    records,
    parcel,
    { player: isPlayer.value, played },
    choices,
  );
  const open = clashes.filter(({ key }) => !choices[key]).length;

  async function take(): Promise<void> {
    setTaking(true);
    let taken = false;
    try {
      if (apart) await createCampaign(parcel.campaign?.name || undefined);
      act(accept, { parcel, choices }, () => {
        taken = true;
        if (seats) role.value = 'player';
        if (parcel.hand === 'over') go('/');
        else of.close();
      });
    } catch (error) {
      showError(messageOf(error));
    }
    setTaking(taken);
  }

  // Once taken, the parcel reads as a repeat for as long as the sheet takes to close.
  if (refusal && !taking)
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
          {refusal} Nothing was changed.
        </p>
      </Sheet>
    );
  const verb = seats ? `Make this ${parcel.player}’s device` : 'Accept';
  return (
    <Sheet
      of={of}
      title={`From ${from}`}
      dock={
        <Button look="main" disabled={open > 0 || taking} onClick={take}>
          {open > 0 ? `Choose ${open} more` : verb}
        </Button>
      }
    >
      {seats && (
        <p>
          These are {parcel.player}’s villagers. A player’s device has none of the GM’s tools; Settings
          switches back.
          {apart && ` “${records.one(Campaign).name}” is kept apart, untouched, under Campaigns in Settings.`}
        </p>
      )}
      {clashes.length > 0 && <h3 class="heading">You both changed these</h3>}
      {clashes.map(({ key, what, mine, theirs }) => (
        <div key={key} class="card share-clash">
          <Choice
            label={what}
            options={[
              ['mine', mine, 'Yours'],
              ['theirs', theirs, `${capitalised(from)}’s`],
            ]}
            value={choices[key]}
            onChoose={(choice) => setChoices({ ...choices, [key]: choice })}
          />
        </div>
      ))}
      {lines.length > 0 && (
        <>
          <h3 class="heading">What will change</h3>
          <ul class="card share-changes">
            {lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </>
      )}
      {lines.length + clashes.length === 0 && !taking && (
        <p class="card">Nothing new. Accept to note that it arrived.</p>
      )}
    </Sheet>
  );
}
