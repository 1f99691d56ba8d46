import type { Draft, Effect, Outcome, Records } from '../../../engine';
import { clamp, listed, refuse, signed } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { giveOrders } from '../../compendium/rules/orders';
import { Character, Follower } from '../../party/records';
import { currentLuck } from '../../party/rules/abilities';
import { alliesIn } from '../../party/rules/creatures';
import { followersOf } from '../../party/rules/follower-stats';
import { forCharacters } from './character-effects';
import { ammoOf, rollDamage, spendAmmo, usualWeapon, weaponBonus, weaponsOf } from './damage';
import { DAMAGE_ARMOR } from './damage-armor';
import type { ChosenEffect, EffectOption, EffectRules, EffectSource } from './effect-rule';
import { changeBanes } from './tokens';

function weaponOptions(
  records: Records,
  { dice }: Effect<'damage'>,
  { who = '', move }: EffectSource,
): EffectOption[] {
  if (dice) return [{}];
  if (!records.find(Character, who)) return records.find(Follower, who)?.damage ? [{}] : [];
  const weapons = weaponsOf(records, who).map(
    (item) => [item.id, `${item.name} ${weaponBonus(item) ? signed(weaponBonus(item)) : ''}`] as const,
  );
  if (weapons.length === 0) return [{}];
  const usual = usualWeapon(records, who, move === 'dw/volley')?.id ?? '';
  return [{ question: { label: 'Weapon', options: [...weapons, ['', 'Unarmed']], usual } }];
}

function changeLoyalty(draft: Draft, { effect, source, target }: ChosenEffect<Effect<'loyalty'>>): Outcome {
  const followers =
    effect.target === 'party'
      ? followersOf(draft, source.party)
      : [draft.get(Follower, target ?? source.who ?? '')];
  const after = followers.map(({ id, loyalty }) =>
    draft.update(Follower, id, { loyalty: clamp(loyalty + effect.by, -3, 3) }),
  );
  if (effect.by < 0) {
    const lines = after.map(
      ({ name, loyalty }) => `${name}: Loyalty ${signed(loyalty)}${loyalty === -3 ? '. Watch Them Go' : ''}`,
    );
    return { text: lines.join('. ') };
  }
  const raised = followers.filter(({ loyalty }) => loyalty < 3).map(({ name }) => name);
  return { text: `${signed(effect.by)} Loyalty for ${listed(raised) || 'no one'}` };
}

/** The sorts of effect that any result may have, beside those that change a character. */
export const COMMON_RULES: EffectRules = {
  'spend-luck': {
    label: ({ by }) => `Spend ${by} Luck`,
    options: forCharacters,
    apply(draft, { effect: { by }, source, target = source.who ?? '' }) {
      const before = draft.get(Character, target);
      if (currentLuck(before) < by) refuse(`${before.name} has no Luck left to spend.`);
      const after = draft.update(Character, target, { luckSpent: before.luckSpent + by });
      return { text: `${after.name} spent ${by} Luck: ${currentLuck(after)} left` };
    },
  },
  'spend-ammo': {
    label: ({ by }) => `Lose ${by} ammo`,
    options: (records, _effect, { who = '' }) => (ammoOf(records, who) ? [{}] : []),
    apply: (draft, { effect: { by }, source }) => spendAmmo(draft, { id: source.who ?? '', by }),
  },
  damage: {
    label: ({ dice = '', extra = '' }) => `Damage ${dice}${extra.replace('-', '−')}`.trim(),
    options: weaponOptions,
    apply: (draft, { effect: { extra, dice }, source: { who = '', move }, target: weapon }, chance) =>
      rollDamage(draft, { id: who, weapon, extra, dice, move }, chance),
  },
  'damage-armor': DAMAGE_ARMOR,
  bane: {
    label: () => 'Take a bane',
    // The pool is the GM's.
    options: (records) => (records.one(DeviceOwner).table ? [] : [{}]),
    apply: (draft) => changeBanes(draft, 1),
  },
  loyalty: {
    label: ({ by }) => `${signed(by)} Loyalty`,
    options(records, { target = 'self' }, { party, who }) {
      const followers = followersOf(records, party).filter(({ id }) => target !== 'self' || id === who);
      if (target === 'one') return followers.map(({ id, name }) => ({ label: name, target: id }));
      return followers.length > 0 ? [{}] : [];
    },
    apply: changeLoyalty,
  },
  orders: {
    options: (records, _effect, { party, who }) =>
      alliesIn(records, party)
        .filter(({ id }) => id !== who)
        .map(({ id, name }) => ({ label: name, target: id })),
    apply: (draft, { effect: { lasting }, target = '' }) => giveOrders(draft, { who: target, lasting }),
  },
};
