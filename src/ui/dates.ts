// In English, like the rest of the app, and in this device's time zone.
const DAY = new Intl.DateTimeFormat('en-GB', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  year: 'numeric',
});

/** "Saturday 14 March 2026". */
export function formatDay(at: number): string {
  return DAY.format(at).replace(',', '');
}

/** "19:05". */
export function formatTime(at: number): string {
  return new Date(at).toTimeString().slice(0, 5);
}

/** Calendar days from one moment to another, so that last night is one day ago. */
export function daysBetween(from: number, to: number): number {
  const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  return Math.round((midnight(to) - midnight(from)) / 86_400_000);
}
