import type { VNode } from 'preact';
import { Depths, Dungeon, OwnRealm } from '../../../dungeons';
import { Campaign, messageOf, NotLoaded } from '../../../engine';
import { act, backupText, gatherCampaign, records, showThrown, store } from '../../../store';
import { OwnTable } from '../../../tools';
import {
  Button,
  canShareFiles,
  datedFileName,
  go,
  isPlayer,
  Row,
  Sheet,
  type SheetHandle,
  saveOrShareFile,
  sheet,
} from '../../../ui';
import { savePicturesIn } from '../../exchange/pictures';
import {
  acceptSharedContent,
  previewSharedContent,
  readSharedContent,
} from '../../exchange/rules/shared-content';
import { forOtherDevice } from '../../exchange/rules/whole-campaign';

async function saveCampaignFile(): Promise<void> {
  const text = await backupText({
    at: Date.now(),
    campaigns: [forOtherDevice(await gatherCampaign(store, store.campaign.peek()))],
  });
  const file = new File([text], datedFileName(records.one(Campaign).name, 'rushlight.txt'), {
    type: 'text/plain',
  });
  await saveOrShareFile(file, { share: canShareFiles() });
}

/** As a backup file of the open campaign alone. */
export function sendCampaign(): void {
  saveCampaignFile().catch(showThrown);
}

/** What a GM can give to another GM. */
export function SharedContentList(): VNode {
  const things = [...records.all(Dungeon), ...records.all(Depths), ...records.all(OwnRealm)];
  return (
    <section class="stack">
      <h2 class="heading">To another GM’s device</h2>
      <div class="rows">
        <Row icon="gi:tied-scroll" title="The whole campaign" detail="As a file" onClick={sendCampaign} />
        {things.map(({ id, kind, name }) => (
          <Row
            key={id}
            icon={kind === OwnRealm.name ? 'gi:card-random' : 'gi:dungeon-gate'}
            title={name}
            detail={kind === OwnRealm.name ? 'Realm' : 'Dungeon'}
            onClick={() => sheet('gift').open(id)}
          />
        ))}
        {records.all(OwnTable).map(({ id, title }) => (
          <Row
            key={id}
            icon="gi:rolling-dices"
            title={title}
            detail="Table"
            onClick={() => sheet('gift').open(id)}
          />
        ))}
      </div>
    </section>
  );
}

function previewOrRefusal(parcel: unknown): ReturnType<typeof previewSharedContent> | string {
  if (isPlayer.value) return 'This parcel is for a GM, and this is a player’s device.';
  try {
    return previewSharedContent(records, parcel);
  } catch (error) {
    if (error instanceof NotLoaded) throw error;
    return messageOf(error);
  }
}

/** The sheet for a received parcel of which `isSharedContent` is true. */
export function SharedContentPreview({
  of,
  parcel,
}: {
  of: Pick<SheetHandle, 'close'>;
  parcel: unknown;
}): VNode {
  const seen = previewOrRefusal(parcel);
  if (typeof seen === 'string')
    return (
      <Sheet of={of} title="Not received">
        <p class="card miss" role="alert">
          {seen} Nothing was changed.
        </p>
      </Sheet>
    );
  const { name, lines, here } = seen;
  async function take(): Promise<void> {
    // Also for what is here already, which may have come without its picture.
    await savePicturesIn(readSharedContent(records, parcel));
    if (here) go(here);
    else act(acceptSharedContent, parcel, ({ to }) => go(to));
  }
  return (
    <Sheet
      of={of}
      title={name}
      dock={
        <Button look="main" onClick={() => take().catch(showThrown)}>
          {here ? 'Open it' : 'Accept'}
        </Button>
      }
    >
      <div class="card stack">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Sheet>
  );
}
