import type { VNode } from 'preact';
import { LINE_LIMIT } from '../../../engine';
import { records } from '../../../store';
import { Choice, Input, Toggle } from '../../../ui';
import { bondsOf, bondText, companionNames } from '../../bonds/rules/bonds';
import type { Character } from '../../party/records';
import type { SessionAnswers } from '../rules/session';

interface SessionBondProps {
  character: Character;
  answers: SessionAnswers;
  answer: (more: Partial<SessionAnswers>) => void;
}

/** Whether one character resolves a bond, which one, and what they write in its place. */
export function SessionBond({ character, answers, answer }: SessionBondProps): VNode {
  const { id, name, level, party } = character;
  const { bonds, resolved, partners } = answers;
  const { [id]: next, ...others } = bonds;
  const held = bondsOf(records, character);
  const names = level > 0 ? companionNames(records, party, id) : [];
  const write = (text: string): void => answer({ bonds: { ...others, [id]: text } });
  return (
    <>
      <Toggle
        tick
        label={`${name}’s bond`}
        detail={held.length > 1 ? `One of ${held.length}` : held.map(bondText).join()}
        on={next !== undefined}
        onChange={(on) => (on ? write('') : answer({ bonds: others }))}
      />
      {next !== undefined && (
        <div class="levels-inset stack">
          {held.length > 1 && (
            <Choice
              label="Resolved"
              options={held.map((bond) => [bond.id, bondText(bond)] as const)}
              value={resolved?.[id] ?? held[0]?.id}
              onChoose={(bond) => answer({ resolved: { ...resolved, [id]: bond } })}
            />
          )}
          <Input
            label={`New bond for ${name}`}
            placeholder="Now, or later on their sheet"
            limit={LINE_LIMIT}
            value={next}
            onInput={write}
          />
          {names.length > 0 && (
            <Choice
              label="With"
              options={names.map((one) => [one, one] as const)}
              value={partners?.[id]}
              onChoose={(partner) => answer({ partners: { ...partners, [id]: partner } })}
            />
          )}
        </div>
      )}
    </>
  );
}
