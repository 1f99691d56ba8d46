import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../engine/words';
import { copyOf, type Preview } from '../../store/backup-preview';
import type { CampaignData } from '../../store/commit';
import { randomText } from '../../store/ids';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { dayOf, timeOf } from '../../ui/dates';
import type { SheetHandle } from '../../ui/navigation';
import { Sheet } from '../../ui/sheet';
import { busy, restore, run } from './keeping';
import type { Listed } from './use-campaigns';

interface Offered extends Preview {
  data: CampaignData;
  /** Whether the same campaign on this device has steps that the backup lacks. */
  ahead: boolean;
}

export interface Offer {
  at: number;
  campaigns: Offered[];
}

type Fate = 'replace' | 'both' | 'skip';

const FATES = [
  ['replace', 'Replace'],
  ['both', 'Keep both'],
  ['skip', 'Leave out'],
] as const;

export function PreviewSheet({ of, offer, here }: { of: SheetHandle; offer: Offer; here: Listed[] }): VNode {
  const [fates, setFates] = useState<ReadonlyMap<string, Fate>>(new Map());
  // Play is never lost without a choice to lose it.
  const fateOf = ({ data, ahead }: Offered): Fate => fates.get(data.id) ?? (ahead ? 'both' : 'replace');
  const taken = offer.campaigns.filter((offered) => fateOf(offered) !== 'skip');
  const confirm = async (): Promise<void> => {
    await restore(taken.map((one) => (fateOf(one) === 'both' ? copyOf(one.data, randomText(10)) : one.data)));
    of.close();
  };
  return (
    <Sheet
      of={of}
      title="In this backup"
      dock={
        <Button look="main" disabled={busy.value || taken.length === 0} onClick={() => run(confirm)}>
          {busy.value ? 'Restoring…' : `Restore ${counted(taken.length, 'campaign')}`}
        </Button>
      }
    >
      <p class="settings-aside">
        Made on {dayOf(offer.at)} at {timeOf(offer.at)}.
      </p>
      {offer.campaigns.map((offered) => {
        const { data, name, contents, unreadable, lastPlayed } = offered;
        const twin = here.find(({ id }) => id === data.id);
        return (
          <section key={data.id} class="card stack" aria-label={name}>
            <div>
              <h3>{name}</h3>
              {lastPlayed !== undefined && <small>Last played {dayOf(lastPlayed)}</small>}
            </div>
            <p>{contents.join(' · ')}</p>
            {unreadable > 0 && (
              <p class="partial">
                {counted(unreadable, 'record')} that this Rushlight cannot read will be kept, but set aside.
              </p>
            )}
            {twin && (
              <Choice
                label="This campaign is already here"
                options={FATES}
                value={fateOf(offered)}
                onChoose={(fate) => setFates(new Map(fates).set(data.id, fate))}
              />
            )}
            <small>
              {twin ? consequence(fateOf(offered), twin.name, offered.ahead) : 'New to this device.'}
            </small>
          </section>
        );
      })}
    </Sheet>
  );
}

function consequence(fate: Fate, name: string, ahead: boolean): string {
  if (fate === 'skip') return `${name} stays as it is here.`;
  if (fate === 'both')
    return `${name} stays as it is here${ahead ? ', with its later steps' : ''}. The backup is added as a copy.`;
  return `Takes the place of ${name} here${ahead ? ', whose later steps will be lost for good' : ''}.`;
}
