import { defineKind, FOE_HP_LIMIT, field, MonsterStats, type RecordOf, withChanges } from '../../../engine';

export const FOE_LIMIT = 100;

/** One kind of monster in the fight. It is a copy, so a change to it stays in the fight. */
export const FoeGroup = defineKind('foe-group', MonsterStats.entries, {
  noun: ['sort of foe', 'sorts of foe'],
  limit: FOE_LIMIT,
  repairLinks(draft, { id }): void {
    for (const foe of draft.where(Foe, 'group', id)) Foe.repairLinks?.(draft, foe);
  },
  labels: { description: 'Notes' },
});
export type FoeGroup = RecordOf<typeof FoeGroup>;

/** One monster of a group. It is down at 0 HP. */
export const Foe = defineKind(
  'foe',
  { group: field.ref, number: field.whole(1, 9999), hp: field.count(0, FOE_HP_LIMIT) },
  {
    limit: FOE_LIMIT,
    owner: { group: ['foe-group'] },
    repairLinks(draft, foe): void {
      const most = draft.find(FoeGroup, foe.group)?.hp ?? foe.hp;
      if (foe.hp > most) draft.replace(foe.id, withChanges(foe, { hp: most }));
    },
    sameAs: ['group', 'number'],
  },
);
export type Foe = RecordOf<typeof Foe>;
