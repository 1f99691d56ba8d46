import type {
  Chance,
  Draft,
  Effect,
  Offer,
  OfferChoice,
  Outcome,
  Patch,
  Records,
  TakenEffects,
} from '../../../engine';
import { belongingsOf, fieldsIn, mergeInto, refuse, repairLinks, reversed, same } from '../../../engine';
import { alliesIn, findCreature } from '../../party/rules/creatures';
import { livingCharactersIn } from '../../party/rules/parties';
import { CHARACTER_RULES } from './character-effects';
import { COMMON_RULES } from './common-effects';
import type { EffectOption, EffectRule, EffectRules, EffectSource } from './effect-rule';

function ruleFor({ does }: Effect, { rules }: EffectSource): EffectRule | undefined {
  // Read on each call, as a feature's rules may import this file.
  const supplied = import.meta.glob<EffectRules>('../../*/rules/effect-rules.ts', {
    eager: true,
    import: 'effectRules',
  });
  return [rules, CHARACTER_RULES, COMMON_RULES, ...Object.values(supplied)].find((some) => some?.[does])?.[
    does
  ];
}

/** Asks whom, if the effect is for one of the table's choice. */
function withTarget(
  records: Records,
  { does, target }: Effect,
  { followersToo }: EffectRule,
  { party, who }: EffectSource,
  option: EffectOption,
): EffectOption[] {
  if (option.target || option.question || (target !== 'one' && target !== 'other')) return [option];
  const options = (followersToo ? alliesIn : livingCharactersIn)(records, party)
    .filter(({ id }) => target === 'one' || id !== who)
    .map(({ id, name }) => [id, name] as const);
  const question =
    target === 'other' && does === 'forward'
      ? { label: 'Whose roll', options, usual: options[0]?.[0] }
      : { label: `${option.label}. Who?`, options };
  return options.length > 0 ? [{ ...option, question }] : [];
}

/** The dead take nothing from their roll. The GM's bane, and what is for others, are still offered. */
function isForTheDead(
  records: Records,
  { does, target = 'self' }: Effect,
  { who, leader }: EffectSource,
): boolean {
  const taker = does === 'xp' ? (leader ?? who) : who;
  return (
    target === 'self' &&
    does !== 'bane' &&
    (does in CHARACTER_RULES || does in COMMON_RULES) &&
    findCreature(records, taker)?.state === 'dead'
  );
}

/** The buttons for a result's effects, both open and taken. */
export function offersOf(records: Records, source: EffectSource): Offer[] {
  return source.effects.flatMap((effect, index) => {
    const rule = ruleFor(effect, source);
    if (!rule || isForTheDead(records, effect, source)) return [];
    const label = effect.label ?? rule.label?.(effect) ?? effect.does;
    const baseKey = source.keyOf?.(effect, index) ?? effect.key ?? effect.does;
    return (rule.options?.(records, effect, source) ?? [{}])
      .flatMap((option) => withTarget(records, effect, rule, source, { label, ...option }))
      .map(({ keySuffix = '', ...option }) => {
        const key = baseKey + keySuffix;
        const taken = source.taken.includes(key);
        return { label, group: effect.group, hint: effect.when, ...option, key, effect, taken };
      });
  });
}

/** Applies one offer, once. The caller stores the `taken` and `applied` that come back with its result. */
export function takeOffer(
  draft: Draft,
  source: EffectSource,
  choice: OfferChoice,
  chance: Chance,
): Outcome & Required<TakenEffects> {
  const { key, label } = choice;
  if (source.taken.includes(key)) refuse(`“${label}” is already done for this roll.`);
  const offer = offersOf(draft, source).find(
    (one) =>
      one.key === key && one.label === label && (!one.target || one.target === (choice.target ?? one.target)),
  );
  const rule = offer && ruleFor(offer.effect, source);
  if (!offer || !rule) refuse(`This roll does not offer “${label}”.`);
  const { effect, question } = offer;
  const target =
    choice.target ?? offer.target ?? (question && 'usual' in question ? question.usual : undefined);
  const [outcome = { text: label }, changes] = draft.nested((inner) =>
    rule.apply(inner, { ...choice, target, effect, source }, chance),
  );
  const applied = [...(source.applied ?? []), ...changes.map((patch) => ({ key, ...patch }))];
  return { ...outcome, taken: [...source.taken, key], applied };
}

/** A count moves back by the difference. A record that has since been changed in some other way stays as it is. */
function reverse(draft: Draft, patch: Patch): void {
  const { id, kind, before, after } = patch;
  const current = draft.stored(id);
  const changedSince = (field: string): boolean =>
    !draft.kinds().get(kind)?.counts[field] && !same(current?.[field as never], after?.[field]);
  if (before && after && fieldsIn(patch).some(changedSince)) return;
  mergeInto(draft, reversed([patch]));
  const restored = draft.stored(id);
  repairLinks(draft, restored ? [restored] : belongingsOf(draft, patch));
}

/** For a result that is rolled, picked or amended again: reverses its effects, or those whose key `matches`. */
export function withdrawEffects(
  draft: Draft,
  source: EffectSource,
  matches: (key: string) => boolean = () => true,
): Required<TakenEffects> {
  const { taken, applied = [] } = source;
  for (const change of applied.filter(({ key }) => matches(key)).reverse()) reverse(draft, change);
  return { taken: taken.filter((key) => !matches(key)), applied: applied.filter(({ key }) => !matches(key)) };
}
