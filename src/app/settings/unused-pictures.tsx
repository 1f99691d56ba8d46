import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, sum } from '../../engine';
import { eraseUnusedPictures, pictureChanges, picturesHeldBy, store, unusedPictures } from '../../store';
import { Row, Sheet, sheet } from '../../ui';
import { runJob } from './campaign-jobs';

const unusedSheet = sheet('unused-pictures');

/** In bytes. A campaign with no pictures loads no records for this. */
async function unusedSizes(campaign: string): Promise<number[]> {
  if ((await picturesHeldBy(campaign)).length === 0) return [];
  return (await unusedPictures()).map(({ size }) => size);
}

/** Offers to erase the pictures that are kept only for Undo, if there are any. */
export function UnusedPictures(): VNode | null {
  const [sizes, setSizes] = useState<number[]>([]);
  const campaign = store.campaign.value;
  useEffect(() => {
    unusedSizes(campaign).then(setSizes, () => setSizes([]));
  }, [campaign, pictureChanges.value, store.tail.value]);
  if (sizes.length === 0) return null;
  const amount = `${counted(sizes.length, 'picture')}, ${Math.ceil(sum(sizes) / 100_000) / 10} MB`;
  const erase = (): void => {
    unusedSheet.close();
    void runJob(eraseUnusedPictures);
  };
  return (
    <>
      <div class="rows">
        <Row
          icon="gi:wood-frame"
          title="Erase unused pictures"
          detail={amount}
          onClick={() => unusedSheet.open()}
        />
      </div>
      {unusedSheet.value && (
        <Sheet
          of={unusedSheet}
          title="Erase unused pictures?"
          button={{ text: 'Erase', look: 'danger', onClick: erase }}
        >
          <p>
            Nothing in this campaign shows them now: {amount}. Once they are erased, Undo cannot bring them
            back.
          </p>
        </Sheet>
      )}
    </>
  );
}
