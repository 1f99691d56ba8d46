// biome-ignore-all lint/style/noRestrictedGlobals: It is given its times, and reads no clock.
// In English, like the rest of the app, and in this device's time zone. By hand, as making an
// `Intl.DateTimeFormat` loads locale data, which took a tenth of a start.
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** "Saturday 14 March 2026". */
export function formatDay(at: number): string {
  const date = new Date(at);
  return `${WEEKDAYS[date.getDay()]} ${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

/** "19:05". */
export function formatTime(at: number): string {
  return new Date(at).toTimeString().slice(0, 5);
}
