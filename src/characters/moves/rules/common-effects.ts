import type { Draft, Effect, Outcome, Records } from '../../../engine';
import { clamp, listed, refuse, signed } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { alliesIn, giveOrders } from '../../compendium/rules/orders';
import { Character, Follower } from '../../party/records';
import { currentLuck } from '../../party/rules/abilities';
import { requireActive } from '../../party/rules/creatures';
import { followersOf } from '../../party/rules/follower-stats';
import { livingCharactersIn } from '../../party/rules/parties';
import { ammoOf, rollDamage, spendAmmo, usualWeapon, weaponBonus, weaponsOf } from './damage';
import type { ChosenEffect, EffectOption, EffectRules, EffectSource } from './effect-rule';
import { changeBanes } from './tokens';

/** Followers have no XP, forward, hold or Luck, so such an effect is not offered to one. */
function forCharacters(records: Records, { target = 'self' }: Effect, { who }: EffectSource): EffectOption[] {
  return target !== 'self' || records.find(Character, who) ? [{}] : [];
}

/** Adds to a count of the effect's targets, within the count's limits. */
function addTo(
  draft: Draft,
  { effect, source, target = source.who }: ChosenEffect,
  field: 'xp' | 'hold' | 'forward',
  by: number,
  words: string,
): Outcome {
  const [min, max] = Character.counts[field] ?? [0, 0];
  const add = (one: Character): number =>
    draft.update(Character, one.id, { [field]: clamp(one[field] + by, min, max) })[field];
  if (effect.target === 'party') {
    livingCharactersIn(draft, source.party).forEach(add);
    return { text: field === 'forward' ? `${signed(by)} forward for everyone` : `Everyone ${words}` };
  }
  const character = draft.find(Character, target) ?? refuse('Only a character can take that.');
  requireActive(draft, character.id);
  return { text: `${character.name} ${words}: now ${add(character)}` };
}

function weaponOptions(records: Records, _effect: Effect, { who = '', move }: EffectSource): EffectOption[] {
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

/** The sorts of effect that any result may have. */
export const COMMON_RULES: EffectRules = {
  xp: {
    label: () => 'Mark XP',
    options: (records, effect, source) =>
      source.leader && !effect.target ? [{ target: source.leader }] : forCharacters(records, effect, source),
    apply: (draft, chosen) => addTo(draft, chosen, 'xp', 1, 'marked XP'),
  },
  forward: {
    label: ({ by = 0 }) => `${signed(by)} forward`,
    options: forCharacters,
    apply: (draft, chosen) =>
      addTo(draft, chosen, 'forward', chosen.effect.by ?? 0, `took ${signed(chosen.effect.by ?? 0)} forward`),
  },
  hold: {
    label: ({ by }) => `Hold ${by}`,
    options: forCharacters,
    apply: (draft, chosen) =>
      addTo(draft, chosen, 'hold', chosen.effect.by, `gained ${chosen.effect.by} hold`),
  },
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
    label: ({ extra = '' }) => `Damage ${extra.replace('-', '−')}`.trim(),
    options: weaponOptions,
    apply: (draft, { effect: { extra }, source: { who = '', move }, target: weapon }, chance) =>
      rollDamage(draft, { id: who, weapon, extra, move }, chance),
  },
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
