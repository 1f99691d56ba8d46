import { ENHANCEMENTS, SIGNATURE_WEAPON_WEIGHT } from '../../../content/dungeon-world/classes/choices';
import { type Draft, sum } from '../../../engine';
import { Item } from '../../party/records';
import { type Gear, plainGear } from '../../party/rules/gear';
import { ClassChoice } from '../records';
import type { Picks } from './picks';

function signatureWeapon(picks: Picks): Gear | undefined {
  const [base] = picks['weapon-base'] ?? [];
  if (!base) return undefined;
  const enhancements = (picks['weapon-enhancements'] ?? []).flatMap((name) => ENHANCEMENTS[name] ?? []);
  const damage = sum(enhancements.map((one) => one.damage ?? 0));
  const ranges = [...(picks['weapon-range'] ?? []), ...(picks['weapon-second-range'] ?? [])];
  return plainGear(
    [...(picks['weapon-look'] ?? []), base].join(' '),
    SIGNATURE_WEAPON_WEIGHT + sum(enhancements.map((one) => one.weight ?? 0)),
    [
      ...ranges.map((range) => range.toLowerCase()),
      ...(damage > 0 ? [`+${damage} damage`] : []),
      ...enhancements.flatMap(({ tags = [] }) => tags),
      'signature',
    ],
  );
}

/** Brings the item into line with changed picks. A name or tags given to it by hand are kept. */
export function reforgeSignatureWeapon(draft: Draft, owner: string, before: Picks, after: Picks): void {
  const old = signatureWeapon(before);
  const weapon = signatureWeapon(after);
  const base = draft.where(ClassChoice, 'character', owner).find(({ choice }) => choice === 'weapon-base');
  if (!weapon || !base || JSON.stringify(old) === JSON.stringify(weapon)) return;
  const item = draft.find(Item, base.item);
  if (!item) {
    draft.update(ClassChoice, base.id, { item: draft.add(Item, { owner, ...weapon }).id });
    return;
  }
  const byHand = old ? item.tags.filter((tag) => !old.tags.includes(tag)) : [];
  draft.update(Item, item.id, {
    name: old && item.name !== old.name ? item.name : weapon.name,
    weight: weapon.weight,
    tags: [...new Set([...weapon.tags, ...byHand])],
  });
}
