import { layDatabase } from '../format/dump';
import { FROZEN_FORMATS, frozen, GM } from '../format/frozen';
import type { App } from './app';

/** Screens and sheets that the frozen campaign can show by their address alone. */
export const MINOR_SCREENS = {
  starters: '/funnel/starters',
  graveyard: '/party/graveyard',
  'tarot-print': '/tarot/$tarot-dungeon/print',
  backup: '/?backup=1',
  session: '/party?session=1',
  level: '/party?level=$character',
  mouth: '/party?mouth=$mouth',
  give: '/party/$character?give=coins',
  hurt: '/followers/$follower?hurt=1',
  tend: '/followers/$follower?tend=1',
  gift: '/share?gift=$own-table',
  'pre-forged': '/funnel/starters?pre-forged=1',
  'funnel-list': '/funnel?funnel-list=$funnel-result.from',
  'funnel-result': '/funnel?funnel-result=$funnel-result',
  prepared: '/world/place/$prepared.place?prepared=$prepared',
  'pick-table': '/world/place/$prepared.place?pick-table=Encounters',
  checklist: '/world?map=$guide.map&checklist=1',
  'village-part': '/world/village?pick=problem',
  'depths-find': '/depths/$depths?find=0',
  loot: '/tarot/$tarot-dungeon?room=$tarot-find.room&loot=$tarot-find',
  passage: '/tarot/$tarot-dungeon/edit?passage=$tarot-passage',
};

export const everyKind = () => frozen(Math.max(...FROZEN_FORMATS), 'database.json.gz');

export async function openCampaign({ page }: App, id: string) {
  await page.evaluate((id) => localStorage.setItem('rushlight:campaign', JSON.stringify(id)), id);
  await page.reload();
}

/**
 * Opens the frozen campaign, which has every kind of record. Returns a function that opens an address in it,
 * where `$kind` is the first record of a kind and `$kind.field` one of its fields.
 */
export async function loadEveryKind(app: App, database = everyKind()) {
  await app.saved();
  await app.page.evaluate(layDatabase, database);
  await openCampaign(app, GM);
  const first = (kind: string) =>
    database.stores.records.rows.find((row) => row.campaign === GM && row.kind === kind);
  return async (address: string) => {
    await app.open(address.replace(/\$([\w-]+)\.?(\w*)/g, (_, kind, field) => first(kind)[field || 'id']));
    if (address.includes('?')) await app.control('Close').waitFor();
  };
}
