import type { VNode } from 'preact';
import { act } from '../../../store';
import { NoteField } from '../../../ui';
import { type FunnelRun, noteAnswer } from '../rules/play';

export function Questions({ funnel, starter }: FunnelRun): VNode {
  // An answer stays in view after its question is reworded or removed.
  const questions = [...new Set([...starter.questions, ...funnel.answers.map(({ question }) => question)])];
  return (
    <>
      <h2 class="heading">Ask the players</h2>
      {questions.length === 0 && <p class="muted">This starter has no questions.</p>}
      {questions.map((question) => (
        <div key={question} class="funnel-question">
          <NoteField
            id={`${funnel.id}/${question}`}
            label={question}
            lines={1}
            placeholder="Their answer"
            value={funnel.answers.find((one) => one.question === question)?.answer ?? ''}
            onCommit={(answer) => act(noteAnswer, { funnel: funnel.id, question, answer })}
          />
        </div>
      ))}
    </>
  );
}
