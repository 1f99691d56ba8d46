import type { Report } from './job';

/** One number covers the database, backups and parcels. `migrations/migrate.ts` lists the steps that lead to it. */
export const FORMAT = 2;

export const NEWER_DATA = 'A newer Rushlight has saved here. Update this one to go on; nothing was changed.';

export const UPGRADE_CHANNEL = 'rushlight-upgrade';

/** Reports on an upgrade of the database, whichever tab or worker makes it. Gives a function that stops that. */
export function followUpgrade(report: Report): () => void {
  const channel = new BroadcastChannel(UPGRADE_CHANNEL);
  channel.onmessage = ({ data }) => report(data);
  return () => channel.close();
}
