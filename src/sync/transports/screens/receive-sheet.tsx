import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { refuse } from '../../../engine';
import { FORMAT, openCampaign, store } from '../../../store';
import { isPlayer, openedByTap, pickFile, previewBackup, Sheet, type SheetHandle, sheet } from '../../../ui';
import { type Parcel, readParcel } from '../../exchange/rules/parcel';
import { isSharedContent } from '../../exchange/rules/shared-content';
import { PreviewSheet } from './preview-sheet';
import { Receive } from './receive';
import { SharedContentPreview } from './shared-content';

export const receiveSheet: SheetHandle = sheet('receive');

let chosen: File | undefined;
/** Opening another campaign draws the screen afresh, so the parcel waits here. */
let carried: { parcel: Parcel; campaign: string } | undefined;

/** Asks for a file first, and opens the sheet on it. */
export async function receiveFile(): Promise<void> {
  chosen = await pickFile();
  if (chosen) receiveSheet.open();
}

/** Takes whatever it is given, and shows what that would change. */
export function ReceiveSheet(): VNode {
  // A restart that reopens the sheet does not switch the camera on.
  const [scan] = useState(() => openedByTap('receive') && !chosen);
  const file = chosen;
  chosen = undefined;
  const [gift, setGift] = useState<unknown>();
  const [parcel, setParcel] = useState(() => {
    const waiting = carried;
    carried = undefined;
    return waiting?.campaign === store.campaign.peek() ? waiting.parcel : undefined;
  });
  if (gift) return <SharedContentPreview of={receiveSheet} parcel={gift} />;
  if (parcel)
    return (
      <PreviewSheet
        of={receiveSheet}
        parcel={parcel}
        again={() => setParcel(undefined)}
        moveTo={(campaign) => {
          carried = { parcel, campaign };
          return openCampaign(campaign);
        }}
      />
    );
  return (
    <Sheet of={receiveSheet} title="Receive">
      <Receive
        scan={scan}
        file={file}
        onParcel={(given) => (isSharedContent(given) ? setGift(given) : setParcel(readParcel(given, FORMAT)))}
        onOther={(text) =>
          isPlayer.value
            ? refuse('This is a whole campaign, and this is a player’s device. Restore it from Settings.')
            : previewBackup(text)
        }
      />
    </Sheet>
  );
}
