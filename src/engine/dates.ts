// In English, like the rest of the app, and in this device's time zone.
const DAY = new Intl.DateTimeFormat('en-GB', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  year: 'numeric',
});
const TIME = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

/** "Saturday 14 March 2026". */
export function formatDay(at: number): string {
  return DAY.format(at).replace(',', '');
}

/** "19:05". */
export function formatTime(at: number): string {
  return TIME.format(at);
}
