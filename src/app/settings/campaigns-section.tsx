import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Campaign, formatDay, formatTime, NAME_LIMIT } from '../../engine';
import { act, openCampaign, records, showNotice, store } from '../../store';
import { Button, IconButton, Input, Row, Sheet, sheet, TextField, useDraft } from '../../ui';
import { SampleRow } from '../home/sample-row';
import { renameCampaign, rolledCampaignName } from '../naming/rules';
import { backupAge } from './backup-section';
import { backUp, busy, eraseCampaign, runJob, startCampaign } from './campaign-jobs';
import { Section } from './section';
import type { CampaignListing } from './use-campaigns';

const newSheet = sheet('new');
const renameSheet = sheet('rename');
const eraseSheet = sheet('erase');

export function CampaignsSection({ campaigns }: { campaigns: CampaignListing[] }): VNode {
  const open = store.campaign.value;
  const toErase = campaigns.find(({ id }) => id === eraseSheet.value);
  return (
    <Section title="Campaigns">
      <div class="rows">
        {campaigns.map(({ id, name, played }) => (
          <Row
            key={id}
            class={id === open ? 'settings-open' : undefined}
            icon={id === open ? 'gi:open-book' : 'gi:book-cover'}
            title={name}
            detail={
              id === open
                ? 'Open now'
                : played === undefined
                  ? 'Tap to open'
                  : `Last played ${formatDay(played)}, ${formatTime(played)}`
            }
            onClick={id === open ? undefined : () => runJob(() => openCampaign(id))}
          >
            {id === open && (
              <IconButton
                icon="edit"
                caption="Rename"
                label={`Rename ${name}`}
                onClick={() => renameSheet.open()}
              />
            )}
            <IconButton
              icon="remove"
              caption="Erase"
              label={`Erase ${name}`}
              onClick={() => eraseSheet.open(id)}
            />
          </Row>
        ))}
        <Row class="settings-add" icon="plus" title="Start a new campaign" onClick={() => newSheet.open()} />
        <SampleRow class="settings-add" />
      </div>
      {newSheet.value && <NewSheet />}
      {renameSheet.value && <RenameSheet />}
      {toErase && <EraseSheet {...toErase} />}
    </Section>
  );
}

function NewSheet(): VNode {
  const [name, setName] = useDraft('new-campaign', '');
  const [proposal] = useState(() => rolledCampaignName(String(Date.now())));
  const fits = name.length <= NAME_LIMIT;
  const start = (): void => {
    if (!fits) return;
    void runJob(async () => {
      newSheet.close();
      await startCampaign(name.trim() || proposal);
      setName(undefined);
    });
  };
  return (
    <Sheet
      of={newSheet}
      title="New campaign"
      dock={
        <Button look="main" disabled={!fits} onClick={start}>
          Start
        </Button>
      }
    >
      <Input label="Name" placeholder={proposal} value={name} onInput={setName} onEnter={start} />
      <p class="settings-aside">
        It has its own parties, dungeons and journal. Your other campaigns stay as they are.
      </p>
    </Sheet>
  );
}

function RenameSheet(): VNode {
  return (
    <Sheet
      of={renameSheet}
      title="Rename the campaign"
      dock={
        <Button look="main" onClick={renameSheet.close}>
          Done
        </Button>
      }
    >
      <TextField
        id={`${store.campaign.value}/name`}
        label="Name"
        required
        value={records.one(Campaign).name}
        onCommit={(name) => act(renameCampaign(name))}
      />
    </Sheet>
  );
}

function EraseSheet({ id, name }: CampaignListing): VNode {
  const erase = async (): Promise<void> => {
    eraseSheet.close();
    await eraseCampaign(id);
    showNotice(`Erased ${name}.`);
  };
  return (
    <Sheet
      of={eraseSheet}
      title="Erase this campaign?"
      dock={
        <>
          <Button look="danger" disabled={busy.value} onClick={() => runJob(erase)}>
            Erase for good
          </Button>
          <Button look="main" onClick={eraseSheet.close}>
            Keep it
          </Button>
        </>
      }
    >
      <p class="card">
        <b>{name}</b> will be erased from this device, with everything in it and its journal. Undo cannot
        bring it back; only a backup can.
      </p>
      <div class="rows">
        <Row
          icon="gi:locked-chest"
          title="Back up first"
          detail={backupAge()}
          onClick={() => runJob(backUp)}
        />
      </div>
    </Sheet>
  );
}
