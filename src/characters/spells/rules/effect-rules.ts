import type { Boost } from '../../../content/dungeon-world/spells/casting';
import type { CasterClass, SpellNumber } from '../../../content/dungeon-world/spells/spell';
import { findSpell } from '../../../content/dungeon-world/spells/spells';
import { FOE_HP_LIMIT, refuse } from '../../../engine';
import type { EffectRules } from '../../moves/rules/effect-rule';
import { alliesIn } from '../../party/rules/creatures';
import { addSecondTarget, startSpell } from './active';
import { castersOf } from './casters';
import { divertSpell } from './divert';
import { type NumberTerms, rollNumber } from './numbers';
import { loseSpell, readySpells } from './prepare';

declare module '../../../engine/effects' {
  interface EffectSorts {
    /** A choice that is only noted: the table or a later effect acts on it. */
    'casting-choice': object;
    /** With no `spell`, it asks which. */
    'lose-spell': { class?: CasterClass; spell?: string };
    'start-spell': { spell: string; boost?: Boost; second?: boolean };
    'divert-spell': { active: string; move: string };
    'spell-number': { name: string; number: SpellNumber } & NumberTerms;
  }
}

export const effectRules: EffectRules = {
  'casting-choice': { apply: () => undefined },
  'divert-spell': {
    apply: (draft, { effect: { active, move } }) => divertSpell(draft, { id: active, move }),
  },
  'lose-spell': {
    options(records, effect, { who = '', taken }) {
      if (effect.spell || taken.includes(effect.key ?? effect.does)) return [{}];
      const options = castersOf(records, who)
        .filter((caster) => caster.class === (effect.class ?? caster.class))
        .flatMap((caster) => readySpells(records, caster))
        .map(({ spell }) => [spell.id, spell.name] as const);
      return options.length > 0
        ? [{ question: { label: 'Which spell?', options: [...new Map(options)] } }]
        : [];
    },
    apply(draft, { effect, target, source: { who = '' } }) {
      const spell = effect.spell ?? target ?? '';
      const caster =
        castersOf(draft, who).find(
          (one) =>
            one.class === (effect.class ?? one.class) &&
            readySpells(draft, one).some((known) => known.spell.id === spell),
        ) ?? refuse('That spell is not prepared.');
      return loseSpell(draft, { ...caster, spell });
    },
  },
  'start-spell': {
    options(records, effect, { party }) {
      const spell = findSpell(effect.spell);
      if (!spell?.forAlly) return [{ label: `Maintain ${spell?.name}` }];
      const allies = alliesIn(records, party).map(({ id, name }) => [id, name] as const);
      return [
        {
          label: `${spell.name} someone`,
          question: { label: 'Who?', options: [...allies, ['', 'Someone else']] },
        },
      ];
    },
    apply(draft, { effect, target, source: { who: id = '' } }, chance) {
      const spell = findSpell(effect.spell) ?? refuse('Rushlight does not know that spell.');
      return effect.second
        ? addSecondTarget(draft, { id, spell, target })
        : startSpell(draft, { id, spell, target, boost: effect.boost }, chance);
    },
  },
  'spell-number': {
    options(records, { number, label, key = '', group = label }, { party, taken }) {
      if (!number.is.endsWith('healing') || taken.includes(key)) return [{}];
      const question =
        number.is === 'stolen-healing'
          ? { label: 'HP that it had left', max: FOE_HP_LIMIT, confirm: 'Heal' }
          : undefined;
      const hurt = alliesIn(records, party).filter(({ hp, maxHp }) => hp < maxHp);
      return [
        ...hurt.map(({ id, name, hp, maxHp }) => ({
          label: `${label}: ${name}`,
          text: name,
          group,
          hint: `${hp} of ${maxHp} HP`,
          target: id,
          question,
        })),
        { label: `${label}: someone else`, text: 'Someone else', group, question },
      ];
    },
    apply: (draft, { effect, target, amount, source: { who = '', move } }, chance) =>
      rollNumber(draft, { ...effect, id: who, target, amount, move }, chance),
  },
};
