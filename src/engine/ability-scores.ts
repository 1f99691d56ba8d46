// The highest score of each modifier from −3 to +2.
const STEPS = [3, 5, 8, 12, 15, 17];

export function modifierFor(score: number): number {
  return STEPS.filter((highest) => score > highest).length - 3;
}
