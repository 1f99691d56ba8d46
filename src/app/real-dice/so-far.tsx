import type { VNode } from 'preact';
import { type Answer, BANDS, capitalised, type Question } from '../../engine';
import { Button } from '../../ui';

function answerText(answer: Answer, question: Question): string {
  if ('card' in answer) return answer.card;
  if ('band' in answer) return BANDS[answer.band].range;
  if ('total' in answer) return `total ${answer.total}`;
  const { face, sides } = answer;
  if (sides === 100) return `${face} (${Math.floor(face / 10) % 10}0 and ${face % 10})`;
  return (question.type === 'die' && question.faces?.[face - 1]) || String(face);
}

/** Cards and named faces can be changed one by one. A number may have decided what was asked next. */
function isReplaceable(question: Question): boolean {
  return question.type === 'card' || question.faces !== undefined;
}

interface SoFarProps {
  asked: readonly Question[];
  answers: readonly Answer[];
  /** The tens die of a percentile roll that waits for its units. */
  tens: number | undefined;
  /** The index of the answer that is being replaced. */
  replacing: number | undefined;
  onReplace: (at: number | undefined) => void;
}

/** Every answer that has been given, under what it was for. */
export function SoFar({ asked, answers, tens, replacing, onReplace }: SoFarProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari's keys cannot otherwise scroll it.
    <section class="real-so-far" aria-label="So far" tabIndex={0}>
      <div>
        {(answers.length > 0 || tens !== undefined) && <small>So far: </small>}
        {asked.map((question, at) => {
          const text = answerText(answers[at] as Answer, question);
          const label = capitalised(question.label);
          return isReplaceable(question) ? (
            <Button
              key={at}
              label={`Change ${text}, ${label}`}
              hint={label.split(':')[0]}
              pressed={at === replacing}
              onClick={() => onReplace(at === replacing ? undefined : at)}
            >
              {text}
            </Button>
          ) : (
            <span key={at}>
              {label && question.label !== asked[at - 1]?.label && <small>{label} </small>}
              <b>{text}</b>{' '}
            </span>
          );
        })}
        {tens !== undefined && <b>{tens / 10}0 and…</b>}
      </div>
    </section>
  );
}
