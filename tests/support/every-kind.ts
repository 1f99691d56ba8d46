import { layDatabase } from '../format/dump';
import { frozen, GM } from '../format/frozen';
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

/** A frozen database, with every kind that its format had. */
export const everyKind = (format = 1) => frozen(format, 'database.json.gz');

export async function openCampaign({ page }: App, id: string) {
  await page.evaluate((id) => localStorage.setItem('rushlight:campaign', JSON.stringify(id)), id);
  await page.reload();
}

/** Fills in an address, where `$kind` is the first record of a kind and `$kind.field` one of its fields. */
export function addressIn(database, address: string) {
  const first = (kind: string) =>
    database.stores.records.rows.find((row) => row.campaign === GM && row.kind === kind);
  return address.replace(/\$([\w-]+)\.?(\w*)/g, (_, kind, field) => first(kind)[field || 'id']);
}

/** Opens the frozen campaign. Returns a function that opens an address in it, filled in by `addressIn`. */
export async function loadEveryKind(app: App, database = everyKind()) {
  await app.saved();
  await app.page.evaluate(layDatabase, database);
  await openCampaign(app, GM);
  return async (address: string) => {
    await app.open(addressIn(database, address));
    if (address.includes('?')) await app.control('Close').waitFor();
  };
}
