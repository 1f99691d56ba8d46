import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Trail } from '../records';
import { navigate } from '../rules/day';
import { atDisadvantage, isWild, PACES } from '../rules/pace';
import { Offers, Result } from './result';
import { Switch } from './way-sheet';

interface TestProps {
  name: string;
  detail: string;
  passed: boolean | undefined;
  onAnswer: (passed: boolean) => void;
}

function Test({ name, detail, passed, onAnswer }: TestProps): VNode {
  return (
    <div class="kuyama-test">
      <span class="row-words">
        <b>{name}</b>
        <small>{detail}</small>
      </span>
      {[true, false].map((answer) => (
        <Button
          key={answer}
          label={`${name}: ${answer ? 'pass' : 'fail'}`}
          pressed={passed === answer}
          onClick={() => passed !== answer && onAnswer(answer)}
        >
          {answer ? 'Pass' : 'Fail'}
        </Button>
      ))}
    </div>
  );
}

/** The day's tests. The book gives them no dice, so the table says how they went. */
export function Tests({ trail, party }: { trail: Trail; party: string }): VNode {
  const { id } = trail;
  const skill = PACES[trail.pace].test;
  const group = (name: string, of: 'foraged' | 'handled'): VNode => (
    <Test
      name={name}
      detail="Group test"
      passed={trail[of]}
      onAnswer={(passed) =>
        act(edit(Trail, id, { [of]: passed }, `${name}: ${passed ? 'passed' : 'failed'}`))
      }
    />
  );
  return (
    <>
      {isWild(records, trail) && (
        <>
          <Test
            name="Navigate"
            detail={atDisadvantage(records, party) ? 'At disadvantage' : 'One person tests'}
            passed={trail.navigated}
            onAnswer={(passed) => act(navigate, { id, passed })}
          />
          <Result trail={trail} roll="deprivation" />
          {group('Forage', 'foraged')}
        </>
      )}
      <div class="rows">
        <Switch trail={trail} of="push" label="Push on" detail="Double speed; everyone is exhausted" />
      </div>
      {trail.push && skill && group(skill, 'handled')}
      <Offers trail={trail} cause="push" />
    </>
  );
}
