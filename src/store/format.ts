/** One number covers the database, backups and parcels. */
export const FORMAT = 2;

export const NEWER_DATA = 'A newer Rushlight has saved here. Update this one to go on; nothing was changed.';
