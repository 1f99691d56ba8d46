/** An iPhone or iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

/** Running as an installed app, as against in a browser tab. */
export function isInstalled(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches ||
    Boolean((navigator as { standalone?: boolean }).standalone)
  );
}
