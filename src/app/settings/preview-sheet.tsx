import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type CampaignData, counted, formatDay, formatTime } from '../../engine';
import { copyOf, type Preview, randomText } from '../../store';
import type { Comparison } from '../../sync';
import { Button, Choice, Sheet, type SheetHandle } from '../../ui';
import { busy, restore, runJob } from './campaign-jobs';
import type { CampaignListing } from './use-campaigns';

interface BackupCampaign extends Preview, Comparison {
  data: CampaignData;
}

export interface BackupPreview {
  at: number;
  campaigns: BackupCampaign[];
}

type RestoreChoice = 'merge' | 'replace' | 'both' | 'skip';

const CHOICES = [
  ['merge', 'Merge'],
  ['replace', 'Replace'],
  ['both', 'Keep both'],
  ['skip', 'Leave out'],
] as const;

/** It never discards steps that the backup lacks. */
function defaultChoice({ ahead, behind, mergeable }: Comparison): RestoreChoice {
  if (!ahead) return 'replace';
  return behind && mergeable ? 'merge' : 'both';
}

export function PreviewSheet({
  of,
  preview,
  existingCampaigns,
}: {
  of: SheetHandle;
  preview: BackupPreview;
  existingCampaigns: CampaignListing[];
}): VNode {
  const [choices, setChoices] = useState<ReadonlyMap<string, RestoreChoice>>(new Map());
  const choiceFor = (campaign: BackupCampaign): RestoreChoice =>
    choices.get(campaign.data.id) ?? defaultChoice(campaign);
  const chosen = preview.campaigns.filter((campaign) => choiceFor(campaign) !== 'skip');
  const confirm = async (): Promise<void> => {
    await restore(
      chosen
        .filter((one) => choiceFor(one) !== 'merge')
        .map((one) => (choiceFor(one) === 'both' ? copyOf(one.data, randomText(10)) : one.data)),
      chosen.filter((one) => choiceFor(one) === 'merge').map(({ data }) => data),
    );
    of.close();
  };
  return (
    <Sheet
      of={of}
      title="In this backup"
      dock={
        <Button look="main" disabled={busy.value || chosen.length === 0} onClick={() => runJob(confirm)}>
          {busy.value ? 'Restoring…' : `Restore ${counted(chosen.length, 'campaign')}`}
        </Button>
      }
    >
      <p class="settings-aside">
        Made on {formatDay(preview.at)} at {formatTime(preview.at)}.
      </p>
      {preview.campaigns.map((campaign) => {
        const { data, name, contents, unreadable, lastPlayed } = campaign;
        const existing = existingCampaigns.find(({ id }) => id === data.id);
        return (
          <section key={data.id} class="card stack" aria-label={name}>
            <div>
              <h3>{name}</h3>
              {lastPlayed !== undefined && <small>Last played {formatDay(lastPlayed)}</small>}
            </div>
            <p>{contents.join(' · ')}</p>
            {unreadable > 0 && (
              <p class="partial">
                {counted(unreadable, 'record')} that this Rushlight cannot read will be kept, but set aside.
              </p>
            )}
            {existing && (
              <Choice
                label="This campaign is already here"
                options={CHOICES.filter(([choice]) => choice !== 'merge' || campaign.mergeable)}
                value={choiceFor(campaign)}
                onChoose={(choice) => setChoices(new Map(choices).set(data.id, choice))}
              />
            )}
            <small>
              {existing
                ? consequence(choiceFor(campaign), existing.name, campaign.ahead)
                : 'New to this device.'}
            </small>
          </section>
        );
      })}
    </Sheet>
  );
}

function consequence(choice: RestoreChoice, name: string, ahead: boolean): string {
  if (choice === 'skip') return `${name} stays as it is here.`;
  if (choice === 'merge') return `${name} keeps its steps here, and gains those that only the backup has.`;
  if (choice === 'both')
    return `${name} stays as it is here${ahead ? ', with its later steps' : ''}. The backup is added as a copy.`;
  return `Takes the place of ${name} here${ahead ? ', whose later steps will be lost for good' : ''}.`;
}
