import { BOOST_NAMES, type Boost, CASTING } from '../../../content/dungeon-world/spells/casting';
import type { Spell } from '../../../content/dungeon-world/spells/spell';
import { findSpell } from '../../../content/dungeon-world/spells/spells';
import type { Effect, Records } from '../../../engine';
import { bonusFrom } from '../../moves/rules/bonuses';
import type { RolledMove } from '../../moves/rules/roll';
import { boostedAmount } from './boosts';
import { type Caster, casterFor } from './casters';
import { numberEffect } from './numbers';

const PRICE = 'price-';
const BOOST = 'boost-';

/** Of alternatives, all until one is taken, and then that one, which shows as ticked. */
function oneOf(effects: Effect[], { taken }: RolledMove): Effect[] {
  const chosen = effects.filter(({ key = '' }) => taken.includes(key));
  return chosen.length > 0 ? chosen : effects;
}

/** The 7–9 list. */
function prices(records: Records, caster: Caster, roll: RolledMove, group: string): Effect[] {
  const { castMove, penalty } = CASTING[caster.class];
  const lose = caster.class === 'wizard' ? 'Forget the spell' : 'Spell revoked';
  return oneOf(
    [
      { does: 'casting-choice', key: `${PRICE}attention`, label: 'Unwelcome attention', group },
      {
        does: 'ongoing',
        key: `${PRICE}penalty`,
        label: '−1 ongoing to cast',
        by: bonusFrom(records, caster.id, penalty) - 1,
        name: penalty,
        moves: [castMove],
        group,
      },
      {
        does: 'lose-spell',
        key: `${PRICE}spell`,
        label: lose,
        class: caster.class,
        spell: roll.subject,
        group,
      },
    ],
    roll,
  );
}

/** On a 10+, a price buys a boost. They are offered until the spell's own effects are taken. */
function empowerment(records: Records, caster: Caster, roll: RolledMove): Effect[] {
  const empower = CASTING[caster.class].empowerMoves.find(({ move }) => caster.moves.has(move));
  if (!empower) return [];
  const paid = roll.taken.some((key) => key.startsWith(PRICE));
  const twelve = empower.freeOnTwelve && (roll.total ?? 0) >= 12;
  // A roll entered as a plain 10+ may have been a 12.
  const perhapsTwelve = empower.freeOnTwelve && roll.total === undefined && !paid;
  const boosts = empower.boosts.map(
    (boost): Effect => ({
      does: 'casting-choice',
      key: BOOST + boost,
      label: BOOST_NAMES[boost],
      when: perhapsTwelve ? 'Free on a 12+' : undefined,
      group: 'Empower it',
    }),
  );
  const effects = [
    ...(twelve ? [] : prices(records, caster, roll, 'To empower it, first pay')),
    ...(paid || twelve || perhapsTwelve ? oneOf(boosts, roll) : []),
  ];
  const settled = roll.taken.some((key) => !key.startsWith(PRICE));
  return effects.filter(({ key = '' }) => !settled || roll.taken.includes(key));
}

function ownEffects(caster: Caster, spell: Spell, roll: RolledMove): Effect[] {
  const boost = (Object.keys(BOOST_NAMES) as Boost[]).find((one) => roll.taken.includes(BOOST + one));
  // The forward for embracing the pain bears its move's name.
  const extra = roll.bonuses.some(({ name }) => name === 'Martyr') ? caster.level : 0;
  const numbers = (spell.numbers ?? []).map((number) => numberEffect(spell, number, { boost, extra }));
  const start: Effect = { does: 'start-spell', spell: spell.id, boost };
  const again: Effect[] = [
    ...numbers
      .filter((_, at) => spell.numbers?.[at]?.is.endsWith('healing'))
      .map((effect) => ({ ...effect, key: 'second-healing', group: 'Second target' })),
    ...(spell.forAlly && roll.taken.includes('start-spell')
      ? [{ ...start, second: true, key: 'second-target', group: 'Second target' }]
      : []),
  ];
  return [
    ...numbers,
    ...(spell.effects ?? []).map((effect) =>
      effect.does === 'forward' ? { ...effect, by: boostedAmount(effect.by ?? 0, boost) } : effect,
    ),
    ...(spell.ongoing || spell.lingers ? [start] : []),
    ...(boost === 'two-targets' ? again : []),
  ];
}

/** What a roll of Cast a Spell or Counterspell offers. */
export function castEffects(records: Records, roll: RolledMove): Effect[] {
  if (roll.move === 'dw/wizard-counterspell' && roll.band === 'partial')
    return [{ does: 'lose-spell', label: 'Forget the staked spell' }];
  const caster = casterFor(records, roll.character, roll.move);
  if (!caster || roll.band === 'miss') return [];
  const spell = findSpell(roll.subject);
  const own = spell ? ownEffects(caster, spell, roll) : [];
  return roll.band === 'partial'
    ? [...prices(records, caster, roll, 'Choose one'), ...own]
    : [...own, ...empowerment(records, caster, roll)];
}
