// In English, like the rest of the app, and in this device's time zone.
// Made when first used, as making one loads locale data, which would slow every start.
let dayFormat: Intl.DateTimeFormat | undefined;
let timeFormat: Intl.DateTimeFormat | undefined;

/** "Saturday 14 March 2026". */
export function formatDay(at: number): string {
  dayFormat ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });
  return dayFormat.format(at).replace(',', '');
}

/** "19:05". */
export function formatTime(at: number): string {
  timeFormat ??= new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
  return timeFormat.format(at);
}
