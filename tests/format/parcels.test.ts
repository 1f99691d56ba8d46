import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import '../../src/app/catalogue/kinds';
import { VillagerOrigin } from '../../src/characters/muster/records';
import { Character, PortraitDrawing } from '../../src/characters/party/records';
import { MemoryStore } from '../../src/engine/memory-store';
import { picturesIn } from '../../src/engine/pictures';
import { gatherCampaign } from '../../src/store/backup-gather';
import { FORMAT } from '../../src/store/format';
import { checkedPicture } from '../../src/store/pictures/encoded';
import { DEPTHS, REALM, TAROT } from '../../src/sync/exchange/rules/bundles';
import { SORTS } from '../../src/sync/exchange/rules/format-1/rows';
import { readParcel } from '../../src/sync/exchange/rules/parcel';
import { acceptSharedContent, sharedContentOf } from '../../src/sync/exchange/rules/shared-content';
import { pack, unpack } from '../../src/sync/transports/parcel-text';
import { Handout } from '../../src/world/handouts/records';
import { openStore } from '../support/campaign-data';
import { Device } from '../support/device';
import { layDatabase } from './dump';
import { ANN, FROZEN_FORMATS, frozen, GM } from './frozen';

const parcelOf = (format: number, name: string) => unpack(frozen(format, `parcel-${name}.txt`));
const distinct = (values) => [...new Set(values)].sort();

async function frozenTable(format: number) {
  await layDatabase(frozen(format, 'database.json.gz'));
  const opened = async (id: string) => new Device(id).restore(await gatherCampaign(await openStore(id), id));
  return { gm: await opened(GM), ann: await opened(ANN) };
}

/** All of Ann's that every format carries. Format 1 left each device its own party. */
function annsIn(device: Device) {
  const carried = Object.entries(device.view('Ann')).filter(([id]) => {
    const { kind, owner } = device.stored(id);
    return SORTS.some((sort) => sort.kind === kind) && (!owner || device.find(Character, owner));
  });
  return Object.fromEntries(carried.map(([id, { party, ...values }]) => [id, values]));
}

describe.each(FROZEN_FORMATS)('format %i', (format) => {
  test('the hand-over gives a new device all of Ann’s, with her drawn portrait', async () => {
    const [{ gm }, fresh] = [await frozenTable(format), new Device('fresh')];
    fresh.take(readParcel(await parcelOf(format, 'over'), FORMAT));
    expect(annsIn(fresh)).toEqual(annsIn(gm));
    expect(fresh.all(PortraitDrawing)[0].strokes).not.toEqual([]);
  });

  test('the hand-in gives the GM her newcomer, and the two then agree', async () => {
    const { gm, ann } = await frozenTable(format);
    gm.take(readParcel(await parcelOf(format, 'in'), FORMAT));
    const [wat] = ann.where(Character, 'name', 'Wat');
    const his = Object.entries(annsIn(ann)).filter(([id, values]) =>
      [id, ...Object.values(values)].includes(wat.id),
    );
    expect(annsIn(gm)).toMatchObject(Object.fromEntries(his));
    expect(gm.where(VillagerOrigin, 'character', wat.id)).toHaveLength(1);

    const accepted = annsIn(gm);
    gm.take(ann.handIn());
    ann.take(gm.handOver('Ann'));
    expect(annsIn(gm)).toEqual(accepted);
    expect(ann.view()).toEqual(gm.view('Ann'));
  });

  test.each(['tarot', 'depths', 'table'])('the shared %s arrives whole, and can be sent on', async (name) => {
    const [content, game] = [await parcelOf(format, name), new MemoryStore()];
    const { to } = game.act(acceptSharedContent, content);
    expect(await unpack(await pack(sharedContentOf(game, to.split('/').at(-1))))).toEqual(content);
  });
});

describe('format 2', () => {
  const hashesOf = (pictures) => distinct(pictures.map(({ hash }) => hash));
  const carried = async ({ pictures }) => hashesOf(await Promise.all(pictures.map(checkedPicture)));

  test('the hand-over brings Ann’s handout with its picture, and no other picture', async () => {
    const [parcel, fresh] = [readParcel(await parcelOf(2, 'over'), FORMAT), new Device('fresh')];
    fresh.take(parcel);
    const [handout] = fresh.where(Handout, 'title', 'The letter');
    expect(await carried(parcel)).toEqual([handout.picture.hash]);
  });

  test('the parcel for the GM’s other device brings the whole campaign, with its pictures', async () => {
    const [{ gm }, laptop] = [await frozenTable(2), new Device('laptop', GM)];
    const parcel = readParcel(await parcelOf(2, 'gm'), FORMAT);
    laptop.take(parcel);
    expect(laptop.state()).toEqual(gm.state());
    expect(await carried(parcel)).toEqual(hashesOf(picturesIn(gm.state())));
  });

  test('a shared dungeon of one’s own arrives with its encounter and its picture', async () => {
    const [{ pictures, ...content }, game] = [await parcelOf(2, 'own-dungeon'), new MemoryStore()];
    const { to } = game.act(acceptSharedContent, { ...content, pictures });
    expect(await unpack(await pack(sharedContentOf(game, to.split('/').at(-1))))).toEqual(content);
    expect(game.unchecked('encounter-group')).not.toEqual([]);
    expect(await carried({ pictures })).toEqual([game.unchecked('tarot-dungeon')[0].picture.hash]);
  });
});

test('format 1’s parcels hold every kind that they could carry', async () => {
  const [over, back, tarot, depths] = await Promise.all(
    ['over', 'in', 'tarot', 'depths'].map((name) => parcelOf(1, name)),
  );
  for (const { rows } of [over, back])
    expect(distinct(rows.map(([sort]) => sort))).toEqual([...SORTS.keys()]);
  expect(distinct([...tarot.realm, ...tarot.dungeon, ...depths.dungeon].map(({ kind }) => kind))).toEqual(
    distinct([...REALM, ...TAROT, ...DEPTHS].map(([{ name }]) => name)).filter((name) =>
      frozen(1, 'names.json').kinds.includes(name),
    ),
  );
});
