import type { VNode } from 'preact';
import { settleClash } from '../../../engine';
import { act } from '../../../store';
import { Button, EmptyState, Screen } from '../../../ui';
import type { ClashQuestion } from '../rules/clashes';
import { useClashes } from './use-clashes';
import './clashes.css';

function ClashCard({ clash: { id, subject, question, facts, answers } }: { clash: ClashQuestion }): VNode {
  return (
    <article class="card stack clash" aria-label={`${subject}: ${question}`}>
      <h2>
        <small>{subject}</small> {question}
      </h2>
      {facts.length > 0 && (
        <ul class="muted">
          {facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
      )}
      <div class="cluster">
        {answers.map(({ answer, label, hint, text }) => (
          <Button key={answer} hint={hint} onClick={() => act(settleClash, { id, answer, text })}>
            {label}
          </Button>
        ))}
      </div>
    </article>
  );
}

export default function ClashesScreen(): VNode {
  const clashes = useClashes();
  const none = clashes?.length === 0;
  return (
    <Screen
      title="Clashes"
      back="/"
      dock={
        none && (
          <Button look="main" to="/">
            Back to the table
          </Button>
        )
      }
    >
      {none ? (
        <EmptyState icon="gi:scales" title="Nothing to settle">
          When two devices change the same thing, the question waits here.
        </EmptyState>
      ) : (
        <>
          <p class="muted">Both sides changed these. Play can go on while they wait.</p>
          <div class="grid">
            {clashes?.map((clash) => (
              <ClashCard key={clash.id} clash={clash} />
            ))}
          </div>
        </>
      )}
    </Screen>
  );
}
