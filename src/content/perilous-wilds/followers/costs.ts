/** What it takes to pay each Cost. */
export const COSTS: ReadonlyMap<string, string> = new Map([
  ['Debauchery', 'Feasting, drink, dice, sex and mischief, wilder as Loyalty rises.'],
  ['Vengeance', 'Payback for a wrong to them or theirs, more direct as Quality rises.'],
  ['Lucre', 'Coin, in keeping with their steading’s Prosperity. The highly skilled may want more.'],
  ['Renown', 'Public credit, before a bigger crowd as Quality rises.'],
  ['Glory', 'Beating a worthy foe in battle, worthier as Quality rises. Perhaps only one sort of enemy counts.'],
  ['Affection', 'Kindness, time and attention, and more of them the more extreme their Loyalty.'],
  ['Knowledge', 'Secrets and marvels that only exploring turns up.'],
  ['Good', 'Easing pain, shielding the innocent and righting wrongs, on a greater scale as Quality rises.'],
]);
