/** The list with the member once at its end, or without it. */
export function toggled<T>(list: readonly T[], member: T, on: boolean): T[] {
  const others = list.filter((other) => other !== member);
  return on ? [...others, member] : others;
}
