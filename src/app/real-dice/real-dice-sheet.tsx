import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Answer, capitalised } from '../../engine';
import { diceRequest } from '../../store';
import { Button, blockBack, Sheet } from '../../ui';
import { Keypad } from './keypads';
import './real-dice.css';

const MAX_ANSWERS_SHOWN = 8;
// Not part of the address, as the action that waits cannot outlive the page.
const handle = { close: (): void => diceRequest.peek()?.cancel() };

function answerText(answer: Answer): string | number {
  if ('face' in answer) return answer.face;
  if ('card' in answer) return answer.card;
  return 'total' in answer ? answer.total : answer.band;
}

/** Asks for each real die or card in turn. */
export default function RealDiceSheet(): VNode | null {
  useLayoutEffect(() => blockBack(handle.close), []);
  if (!diceRequest.value) return null;
  const { question, answers, answer } = diceRequest.value;
  const cards = question.type === 'card';
  return (
    <Sheet
      of={handle}
      title={cards ? 'I drew…' : 'I rolled…'}
      dock={
        <>
          <Button class="aside" disabled={answers.length === 0} onClick={() => answer(answers.slice(0, -1))}>
            Take back
          </Button>
          <Button onClick={() => answer(answers, true)}>{cards ? 'Draw' : 'Roll'} the rest for me</Button>
        </>
      }
    >
      <div class="real-dice">
        <div aria-live="polite">
          <h3>
            {[capitalised(question.label), !cards && !question.faces && `d${question.sides}`]
              .filter(Boolean)
              .join(' · ')}
          </h3>
          <small>
            {answers.length === 0
              ? 'What came up?'
              : `So far: ${answers.length > MAX_ANSWERS_SHOWN ? '… ' : ''}${answers.slice(-MAX_ANSWERS_SHOWN).map(answerText).join(', ')}`}
          </small>
        </div>
        <Keypad key={answers.length} question={question} onAnswer={(next) => answer([...answers, next])} />
      </div>
    </Sheet>
  );
}
