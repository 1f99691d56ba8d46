import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Offer, OfferChoice, OfferQuestion } from '../engine';
import { Button } from './button';
import { Choice, ChoiceGroup } from './choice';
import { Stepper } from './stepper';
import './offer-buttons.css';

type Answer = Pick<OfferChoice, 'target' | 'amount'>;

function Question({
  question,
  onAnswer,
}: {
  question: OfferQuestion;
  onAnswer: (answer: Answer) => void;
}): VNode {
  const [amount, setAmount] = useState(1);
  if ('options' in question)
    return <Choice {...question} value={undefined} onChoose={(target) => onAnswer({ target })} />;
  return (
    <>
      <Stepper label={question.label} value={amount} max={question.max} onChange={setAmount} />
      <Button onClick={() => onAnswer({ amount })}>{question.confirm}</Button>
    </>
  );
}

/** A question with a usual answer, which is asked beside the buttons and not after a tap. */
function presetOf({ question, taken }: Offer): Extract<OfferQuestion, { options: unknown }> | undefined {
  return !taken && question && 'usual' in question && question.usual !== undefined ? question : undefined;
}

interface OfferButtonsProps {
  offers: readonly Offer[];
  onTake: (choice: OfferChoice, offer: Offer) => void;
  /** Other buttons, before the offers. */
  children?: ComponentChildren;
}

/** The effects that a result offers, one tap each. */
export function OfferButtons({ offers, onTake, children }: OfferButtonsProps): VNode {
  const [asking, setAsking] = useState<Offer>();
  const [chosen, choose] = useState<string>();
  const preset = offers.map(presetOf).find(Boolean);
  const selected = preset?.options.some(([id]) => id === chosen) ? chosen : preset?.usual;
  const take = (offer: Offer, answer?: Answer): void => {
    setAsking(undefined);
    onTake({ key: offer.key, label: offer.label, target: offer.target, ...answer }, offer);
  };
  const tap = (offer: Offer): void => {
    if (presetOf(offer)) take(offer, { target: selected });
    else if (offer.question) setAsking(offer);
    else take(offer);
  };
  if (asking?.question)
    return (
      <div class="stack">
        <Question question={asking.question} onAnswer={(answer) => take(asking, answer)} />
        <Button look="quiet" onClick={() => setAsking(undefined)}>
          Never mind
        </Button>
      </div>
    );
  // Only the key is stored, so a tick on each of two alternatives would mislead.
  const shown = offers.filter(
    (offer) => !offer.taken || !offers.some((other) => other !== offer && other.key === offer.key),
  );
  const buttonsOf = (group: string | undefined): VNode[] =>
    shown
      .filter((offer) => (offer.group || undefined) === group)
      .map((offer) => (
        <Button
          key={`${offer.key}/${offer.label}/${offer.target}`}
          icon={offer.taken ? 'check' : undefined}
          label={offer.text || offer.hint ? offer.label : undefined}
          hint={offer.hint}
          disabled={offer.taken}
          onClick={() => tap(offer)}
        >
          {offer.text ?? offer.label}
        </Button>
      ));
  return (
    <div class="offers">
      {children}
      {preset && (
        <select
          aria-label={preset.label}
          value={selected}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {preset.options.map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {buttonsOf(undefined)}
      {[...new Set(shown.flatMap(({ group }) => group || []))].map((group) => (
        <ChoiceGroup key={group} label={group}>
          {buttonsOf(group)}
        </ChoiceGroup>
      ))}
    </div>
  );
}
