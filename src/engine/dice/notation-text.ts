/** "2d6+1", "2d6-1", or "2d6" for a modifier of 0. */
export function appendModifier(dice: string, modifier: number): string {
  return `${dice}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}

/** "2d6", or with one more die than is kept "3d6kh2"; then the modifier. */
export function poolText(kept: number, sides: number, more: number, modifier: number): string {
  return appendModifier(`${kept + more}d${sides}${more ? `kh${kept}` : ''}`, modifier);
}
