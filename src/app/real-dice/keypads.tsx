import type { VNode } from 'preact';
import type { Answer, Question } from '../../engine';
import { BANDS, bandOf, cardName, MAJOR_ARCANA, MINOR_ARCANA, percentile, range, signed } from '../../engine';
import { Button, DieFace, Pressable, Stepper } from '../../ui';

const MAX_KEYS = 30;
const DECK = [...MAJOR_ARCANA, ...MINOR_ARCANA].map(cardName);

/** Easier to search than a shuffled pile, whose order it would also give away. */
function inDeckOrder(names: readonly string[]): string[] {
  return [...new Set(names)].sort((a, b) => DECK.indexOf(a) - DECK.indexOf(b) || a.localeCompare(b));
}

interface KeypadProps<T> {
  onAnswer: (answer: T) => void;
}

/** What is entered of an answer that takes more than one tap: the tens die, or a stepper's number. */
interface PartProps {
  part: number | undefined;
  onPart: (part: number) => void;
}

export function Keypad({
  question,
  onAnswer,
  ...entered
}: KeypadProps<Answer> & PartProps & { question: Question }): VNode {
  if (question.type === 'card') {
    return <NameKeys names={inDeckOrder(question.names)} onAnswer={(card) => onAnswer({ card })} />;
  }
  const { sides, faces, modifier } = question;
  const onFace = (face: number): void => onAnswer({ sides, face });
  if (faces) return <NameKeys names={faces} onAnswer={(name) => onFace(faces.indexOf(name) + 1)} />;
  if (sides === 100) return <PercentileKeys {...entered} onAnswer={onFace} />;
  if (sides > MAX_KEYS) return <FaceStepper {...entered} sides={sides} onAnswer={onFace} />;
  return (
    <>
      <div class="real-keys real-faces">
        {range(1, sides).map((face) => (
          <Pressable key={face} label={String(face)} onClick={() => onFace(face)}>
            <DieFace sides={sides} value={face} />
          </Pressable>
        ))}
      </div>
      {modifier !== undefined && <MoveTotalKeys modifier={modifier} onAnswer={onAnswer} />}
    </>
  );
}

function MoveTotalKeys({ modifier, onAnswer }: KeypadProps<Answer> & { modifier: number }): VNode {
  return (
    <>
      <small>Or the total{modifier !== 0 && `, counting the ${signed(modifier)}`}</small>
      <div class="real-keys">
        {range(2 + modifier, 12 + modifier).map((total) => (
          <Button
            key={total}
            class={bandOf(total)}
            label={`Total ${total}`}
            onClick={() => onAnswer({ total })}
          >
            {total}
          </Button>
        ))}
      </div>
      <small>Or just how it went</small>
      <div class="real-keys real-names">
        {(['miss', 'partial', 'hit'] as const).map((band) => (
          <Button key={band} class={band} onClick={() => onAnswer({ band })}>
            {BANDS[band].range}
          </Button>
        ))}
      </div>
    </>
  );
}

function PercentileKeys({ part: tens, onPart, onAnswer }: KeypadProps<number> & PartProps): VNode {
  return (
    <>
      <small>The tens die</small>
      <div class="real-keys real-tens">
        {range(0, 9).map((digit) => (
          <Button key={digit} pressed={tens === digit * 10} onClick={() => onPart(digit * 10)}>
            {digit}0
          </Button>
        ))}
      </div>
      <small>Then the units die. 00 and 0 is 100.</small>
      <div class="real-keys real-tens">
        {range(0, 9).map((digit) => (
          <Button
            key={digit}
            disabled={tens === undefined}
            onClick={() => onAnswer(percentile(tens ?? 0, digit))}
          >
            {digit}
          </Button>
        ))}
      </div>
    </>
  );
}

function FaceStepper({
  sides,
  part: face = 1,
  onPart,
  onAnswer,
}: KeypadProps<number> & PartProps & { sides: number }): VNode {
  return (
    <div class="cluster">
      <Stepper label="Face" value={face} min={1} max={sides} onChange={onPart} />
      <Button look="main" onClick={() => onAnswer(face)}>
        That’s it
      </Button>
    </div>
  );
}

function NameKeys({ names, onAnswer }: KeypadProps<string> & { names: readonly string[] }): VNode {
  return (
    <div class="real-keys real-names">
      {names.map((name) => (
        <Button key={name} onClick={() => onAnswer(name)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
