import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Answer, capitalised, withAnswerReplaced } from '../../engine';
import { type DiceRequest, diceRequest, showBriefNotice } from '../../store';
import { Button, blockBack, Sheet } from '../../ui';
import { Keypad } from './keypads';
import { SoFar } from './so-far';
import './real-dice.css';

// Not part of the address, as the action that waits cannot outlive the page.
const handle = { close: (): void => diceRequest.peek()?.cancel() };

function stayOpen(): void {
  showBriefNotice('Kept. Close discards your entries.');
}

/** Asks for each real die or card in turn. */
export default function RealDiceSheet(): VNode | null {
  return diceRequest.value ? <Request {...diceRequest.value} /> : null;
}

function Request({ question: next, asked, answers, answer }: DiceRequest): VNode {
  const [part, setPart] = useState<number>();
  const [replacing, setReplacing] = useState<number>();
  const started = answers.length > 0 || part !== undefined;
  useLayoutEffect(() => blockBack(started ? stayOpen : handle.close), [started]);

  const question = asked[replacing ?? -1] ?? next;
  const cards = question.type === 'card';
  const turnTo = (at?: number): void => {
    setPart(undefined);
    setReplacing(at);
  };
  const give = (all: readonly Answer[]): void => {
    turnTo();
    answer(all);
  };
  const enter = (one: Answer): void =>
    give(replacing === undefined ? [...answers, one] : withAnswerReplaced(answers, asked, replacing, one));
  const dice = !cards && !question.faces;
  const sameRoll = asked.length - 1 - asked.findLastIndex(({ label }) => label !== question.label);
  return (
    <Sheet
      of={handle}
      title={cards ? 'I drew…' : 'I rolled…'}
      modal
      onStrayClose={started ? stayOpen : undefined}
      dock={
        <>
          <Button
            class="aside"
            disabled={!started}
            onClick={() => give(part === undefined ? answers.slice(0, -1) : answers)}
          >
            Take back
          </Button>
          <Button onClick={() => answer(answers, true)}>{cards ? 'Draw' : 'Roll'} the rest for me</Button>
        </>
      }
    >
      <div class="real-dice">
        <div aria-live="polite">
          <h3>{[capitalised(question.label), dice && `d${question.sides}`].filter(Boolean).join(' · ')}</h3>
          <small>
            {replacing !== undefined
              ? 'What should it be?'
              : dice && sameRoll > 0
                ? `What came up on die ${sameRoll + 1}?`
                : 'What came up?'}
          </small>
        </div>
        {/* Two dice may show one face, but no card comes twice, and other keys take a card's place. */}
        <div key={question.type} class="real-keypad" data-every-tap={!cards || undefined}>
          <Keypad question={question} part={part} onPart={setPart} onAnswer={enter} />
        </div>
        <SoFar
          asked={asked}
          answers={answers}
          tens={dice && question.sides === 100 ? part : undefined}
          replacing={replacing}
          onReplace={turnTo}
        />
      </div>
    </Sheet>
  );
}
