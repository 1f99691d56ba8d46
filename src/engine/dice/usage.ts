// The usage die of The Black Hack, by David Black.

export const USAGE_SIZES = [4, 6, 8, 10, 12, 20] as const;
export type UsageSize = (typeof USAGE_SIZES)[number];

/** The die after it shows this face: a 1 or 2 takes it a size down. 0 is used up. */
export function usageAfter(size: UsageSize, face: number): UsageSize | 0 {
  return face > 2 ? size : (USAGE_SIZES[USAGE_SIZES.indexOf(size) - 1] ?? 0);
}
