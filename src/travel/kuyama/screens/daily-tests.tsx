import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Button } from '../../../ui';
import type { KuyamaTravel } from '../records';
import { navigate, setFlag } from '../rules/day';
import { navigatesAtDisadvantage, needsNavigation, PACES } from '../rules/pace';
import { DailyOffers, DailyResult } from './daily-result';
import { FlagToggle } from './settings-sheet';

interface PassOrFailProps {
  name: string;
  detail: string;
  passed: boolean | undefined;
  onAnswer: (passed: boolean) => void;
}

function PassOrFail({ name, detail, passed, onAnswer }: PassOrFailProps): VNode {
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

/** The day's tests. The book gives them no dice, so the players report a pass or a fail. */
export function DailyTests({ travel, party }: { travel: KuyamaTravel; party: string }): VNode {
  const { id } = travel;
  const skill = PACES[travel.pace].test;
  const group = (name: string, flag: 'foraged' | 'handled'): VNode => (
    <PassOrFail
      name={name}
      detail="Group test"
      passed={travel[flag]}
      onAnswer={(passed) =>
        act(setFlag, { id, flag, on: passed, text: `${name}: ${passed ? 'passed' : 'failed'}` })
      }
    />
  );
  return (
    <>
      {needsNavigation(records, travel) && (
        <>
          <PassOrFail
            name="Navigate"
            detail={navigatesAtDisadvantage(records, party) ? 'At disadvantage' : 'One person tests'}
            passed={travel.navigated}
            onAnswer={(passed) => act(navigate, { id, passed })}
          />
          <DailyResult travel={travel} roll="deprivation" />
          {group('Forage', 'foraged')}
        </>
      )}
      <div class="rows">
        <FlagToggle travel={travel} flag="push" />
      </div>
      {travel.push && skill && group(skill, 'handled')}
      <DailyOffers travel={travel} cause="push" />
    </>
  );
}
