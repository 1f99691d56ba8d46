import type { VNode } from 'preact';
import { records } from '../../../../store';
import { Choice, Stepper } from '../../../../ui';
import { steadingName } from '../../rules/steadings';
import type { Finding } from '../../rules/update/world-update';

interface FindingProps {
  finding: Finding;
  answer: (key: string, value: string) => void;
}

export function FindingCard({ finding, answer }: FindingProps): VNode {
  const { condition, steading, why, questions, effects } = finding;
  const title = `${condition}: ${steadingName(records, steading)}`;
  return (
    <section class="card stack update-finding" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{why}</p>
      {questions.map(({ key, label, options, answer: value }) =>
        options.length > 0 ? (
          <Choice
            key={key}
            label={label}
            options={options}
            value={value}
            onChoose={(next) => answer(key, next)}
          />
        ) : (
          <Stepper
            key={key}
            label={label}
            min={1}
            max={99}
            value={Number(value)}
            onChange={(next) => answer(key, `${next}`)}
          />
        ),
      )}
      <b aria-live="polite">{effects.join(' · ') || 'No change'}</b>
    </section>
  );
}
