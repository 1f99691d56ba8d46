import type { Draft, Effect, Outcome, Records } from '../../../engine';
import { ABILITIES, clamp, refuse, rollDice, signed } from '../../../engine';
import { findMove } from '../../compendium/rules/character-moves';
import { ABILITY_NAMES, Character } from '../../party/records';
import { DEBILITIES } from '../../party/rules/abilities';
import { getCreature, requireActive } from '../../party/rules/creatures';
import { setDebility } from '../../party/rules/debilities-and-luck';
import { changeHp } from '../../party/rules/health';
import { livingCharactersIn } from '../../party/rules/parties';
import { bonusLabel, giveBonus } from './bonuses';
import type { ChosenEffect, EffectOption, EffectRules, EffectSource } from './effect-rule';
import { rollHealing } from './healing';
import { changeHold, holdModifiers } from './hold';
import { activeModifiers, modifiersOf, sumBonuses } from './modifiers';

/** Followers have no XP, forward, hold or Luck, so such an effect is not offered to one. */
export function forCharacters(
  records: Records,
  { target = 'self' }: Effect,
  { who }: EffectSource,
): EffectOption[] {
  return target !== 'self' || records.find(Character, who) ? [{}] : [];
}

function isForMany({ target }: Effect): boolean {
  return target === 'party' || target === 'others';
}

function targetsOf(draft: Draft, { effect, source, target = source.who }: ChosenEffect): Character[] {
  if (isForMany(effect))
    return livingCharactersIn(draft, source.party).filter(
      ({ id }) => effect.target === 'party' || id !== source.who,
    );
  const character = draft.find(Character, target) ?? refuse('Only a character can take that.');
  requireActive(draft, character.id);
  return [character];
}

/** Changes a count of each of the effect's targets. `change` returns the new count. */
function changeCounts(
  draft: Draft,
  chosen: ChosenEffect,
  words: string,
  change: (one: Character) => number,
): Outcome {
  const lines = targetsOf(draft, chosen).map((one) => `${one.name} ${words}: now ${change(one)}`);
  if (!isForMany(chosen.effect)) return { text: lines.join() };
  const everyone = chosen.effect.target === 'others' ? 'veryone else' : 'veryone';
  return {
    text:
      chosen.effect.does === 'forward'
        ? `${words.replace('took ', '')} for e${everyone}`
        : `E${everyone} ${words}`,
  };
}

function addTo(draft: Draft, one: Character, field: 'xp' | 'forward', by: number): number {
  const [min, max] = Character.counts[field] ?? [0, 0];
  return draft.update(Character, one.id, { [field]: clamp(one[field] + by, min, max) })[field];
}

function takeBonus(draft: Draft, chosen: ChosenEffect<Effect<'forward' | 'ongoing'>>): Outcome {
  const { effect, source } = chosen;
  const { by = 0, to = 'roll', moves, does } = effect;
  if (does === 'forward' && to === 'roll' && !moves)
    return changeCounts(draft, chosen, `took ${signed(by)} forward`, (one) =>
      addTo(draft, one, 'forward', by),
    );
  const giver = to === 'damage' && source.who ? getCreature(draft, source.who) : undefined;
  const more = activeModifiers(
    giver ? modifiersOf(draft, giver, { to: 'granted-damage', move: source.move }) : [],
  );
  const dice = [effect, ...more].map((one) => one.dice ?? '').join('');
  const terms = { name: effect.name ?? findMove(source.move)?.name ?? chosen.label, by, dice, to, moves };
  return {
    text: targetsOf(draft, chosen)
      .map(({ id }) => giveBonus(draft, id, terms, does === 'ongoing'))
      .join('. '),
  };
}

/** With what the roller's moves add to it. */
function holdOffered(
  records: Records,
  { by, dice = '' }: Effect<'hold'>,
  { who, move }: EffectSource,
): { by: number; dice: string } {
  const more = who ? holdModifiers(records, who, move) : [];
  return { by: by + sumBonuses(more), dice: dice + more.map((one) => one.dice ?? '').join('') };
}

/** The sorts of effect that change a character's own counts, bonuses and health. */
export const CHARACTER_RULES: EffectRules = {
  xp: {
    label: () => 'Mark XP',
    options: (records, effect, source) =>
      source.leader && !effect.target ? [{ target: source.leader }] : forCharacters(records, effect, source),
    apply: (draft, chosen) => changeCounts(draft, chosen, 'marked XP', (one) => addTo(draft, one, 'xp', 1)),
  },
  forward: { label: (effect) => bonusLabel(effect, false), options: forCharacters, apply: takeBonus },
  ongoing: { label: (effect) => bonusLabel(effect, true), options: forCharacters, apply: takeBonus },
  hold: {
    options(records, effect, source) {
      const { by, dice } = holdOffered(records, effect, source);
      return forCharacters(records, effect, source).map(() => ({
        label: effect.label ?? `Hold ${by}${dice}`,
      }));
    },
    apply(draft, chosen, chance) {
      const { by, dice } = holdOffered(draft, chosen.effect, chosen.source);
      const gained = dice ? rollDice(`${by}${dice}`, chance, 'Hold').total : by;
      return changeCounts(draft, chosen, `gained ${gained} hold`, ({ id }) =>
        changeHold(draft, id, gained, chosen.source.move),
      );
    },
  },
  heal: {
    followersToo: true,
    label: ({ dice, by, half }) => `Heal ${half ? 'half' : [dice, by].filter(Boolean).join('+')}`,
    apply(draft, chosen, chance) {
      const { effect, source, target = source.who ?? '' } = chosen;
      const patients = isForMany(effect) ? targetsOf(draft, chosen) : [getCreature(draft, target)];
      // A healer's moves add to what a move heals, and not to a potion.
      const healer = source.move && source.who;
      const lines = patients.map(({ id, maxHp }) => {
        const by = effect.half ? Math.ceil(maxHp / 2) : effect.by;
        return rollHealing(draft, { healer, target: id, dice: effect.dice, by, move: source.move }, chance)
          .text;
      });
      return { text: lines.join('. ') };
    },
  },
  suffer: {
    label: ({ dice }) => `Take ${dice} damage`,
    apply: (draft, { effect, source, target = source.who ?? '' }, chance) =>
      changeHp(draft, { id: target, by: -rollDice(effect.dice, chance, 'Damage taken').total }),
  },
  'set-debility': {
    label: ({ cure }) => (cure ? 'Lift a debility' : 'Take a debility'),
    options(records, { ability, cure = false }, { who }) {
      const character = records.find(Character, who);
      const open = (ability ? [ability] : ABILITIES).filter(
        (one) => character && Boolean(character[DEBILITIES[one]]) === cure,
      );
      if (open.length === 0) return [];
      const options = open.map((one) => [one, `${ABILITY_NAMES[one]}: ${DEBILITIES[one]}`] as const);
      return ability ? [{}] : [{ question: { label: 'Which debility?', options } }];
    },
    apply(draft, { effect, source, target }) {
      const ability = effect.ability ?? ABILITIES.find((one) => one === target) ?? refuse('Pick a debility.');
      return setDebility(draft, { id: source.who ?? '', ability, on: !effect.cure });
    },
  },
};
