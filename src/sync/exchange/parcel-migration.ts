import { type Migration, migrateRecord } from '../../store';

type Fields = Record<string, unknown>;

/** The parts of a hand-over or a gift that hold records' fields. Nothing has checked them yet. */
interface Carried {
  format?: number;
  rows?: unknown[][];
  origins?: Fields[];
  campaign?: Fields;
  food?: unknown;
  maps?: unknown;
  realm?: Fields[];
  dungeon?: Fields[];
  tables?: Fields[];
}

/** Each part goes through the migrations as the kind of record that holds such a part in the database. */
export function migrateParcel(parcel: Carried, from: number, migrations: readonly Migration[]): Carried {
  if (from > migrations.length) return parcel;
  const moved = (fields: Fields, as?: string): Fields => {
    const record = { id: '', campaign: '', kind: as ?? '', ...fields };
    const { id, campaign, kind, ...rest } = migrateRecord(record, from, migrations);
    return as ? rest : { ...rest, kind };
  };
  const { rows, origins, campaign, food, maps, realm, dungeon, tables, ...rest } = parcel;
  return {
    ...rest,
    ...(rest.format === from && { format: migrations.length + 1 }),
    ...(rows && moved({ food, maps }, 'tidings')),
    rows: rows?.map(([sort, key, values, marks]) => {
      const page = moved({ link: '', sort, key, values, marks, agreed: false }, 'share-ledger');
      return [page.sort, page.key, page.values, page.marks];
    }),
    origins: origins?.map((origin) => moved(origin, 'villager-origin')),
    campaign: campaign && moved(campaign, 'campaign'),
    realm: realm?.map((piece) => moved(piece)),
    dungeon: dungeon?.map((piece) => moved(piece)),
    tables: tables?.map(({ rows, ...table }) => {
      const { pages, ...head } = moved({ ...table, pages: [] }, 'own-table');
      return { ...head, ...moved({ rows }, 'own-table-page') };
    }),
  };
}
