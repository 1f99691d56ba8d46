import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { END_OF_SESSION_QUESTIONS } from '../../../content/dungeon-world/moves/session';
import { Campaign, toggled } from '../../../engine';
import { records } from '../../../store';
import {
  Button,
  EmptyState,
  type SessionEnd,
  SessionEndContext,
  Sheet,
  Slot,
  sheet,
  Toggle,
  useDraft,
} from '../../../ui';
import { funnelInPlay } from '../../funnel/rules/play';
import type { Character } from '../../party/records';
import { activeParty, livingCharactersIn } from '../../party/rules/parties';
import { classOf } from '../rules/advance';
import { awardsText, endSession, questionsFor, type SessionAnswers } from '../rules/session';
import { SessionBond } from './session-bond';
import './levels.css';

const sessionSheet = sheet('session');
const UNANSWERED: SessionAnswers = { yes: [], bonds: {}, aligned: [] };

interface PartProps {
  living: Character[];
  answers: SessionAnswers;
  answer: (more: Partial<SessionAnswers>) => void;
}

export default function SessionSheet(): VNode {
  const party = activeParty(records)?.id ?? '';
  const living = livingCharactersIn(records, party);
  const [answers, setAnswers] = useDraft(`session/${party}`, UNANSWERED);
  const part: PartProps = { living, answers, answer: (more) => setAnswers({ ...answers, ...more }) };
  const end: SessionEnd = {
    move: (draft) => endSession(draft, { party, ...answers }),
    hint: living.length > 0 ? awardsText(living, answers) : undefined,
    done() {
      setAnswers(undefined);
      sessionSheet.close();
      sheet('backup').open();
    },
  };
  const dock = (
    <SessionEndContext.Provider value={end}>
      <Slot name="session-dock" />
    </SessionEndContext.Provider>
  );
  return (
    <Sheet of={sessionSheet} title="End of Session" wide={living.length > 0} dock={dock}>
      {living.length === 0 ? (
        <EmptyState icon="gi:moon" title="No one to give XP to">
          XP goes to the living members of the party.
        </EmptyState>
      ) : (
        <div class="panes">
          <div class="stack">
            <Questions {...part} />
            <Alignments {...part} />
          </div>
          <div class="stack">
            <Bonds {...part} />
            <small>
              {BOOKS.funnel} for villagers, {BOOKS.dw} for those with a class
            </small>
          </div>
        </div>
      )}
    </Sheet>
  );
}

function Questions({ living, answers: { yes }, answer }: PartProps): VNode {
  const questions = questionsFor(living);
  const mixed = living.some(({ level }) => level > 0);
  return (
    <>
      <div class="levels-lead">
        <h3>1 XP for each yes</h3>
        <Button look="quiet" onClick={() => answer({ yes: questions })}>
          Yes to all
        </Button>
      </div>
      <div class="rows">
        {questions.map((question) => (
          <Toggle
            key={question}
            tick
            label={END_OF_SESSION_QUESTIONS[question]}
            detail={mixed && question === 'witnessed' && 'For villagers only'}
            on={yes.includes(question)}
            onChange={(on) => answer({ yes: toggled(yes, question, on) })}
          />
        ))}
      </div>
      {records.one(Campaign).boons && <small>Unspent boons vanish. Banes stay.</small>}
      {Boolean(funnelInPlay(records)?.ticks.length) && (
        <small>The funnel’s ticks are cleared for next time.</small>
      )}
    </>
  );
}

function Alignments({ living, answers: { aligned }, answer }: PartProps): VNode | null {
  const classed = living.filter(({ level }) => level > 0);
  if (classed.length === 0) return null;
  return (
    <>
      <h3 class="heading">True to their alignment? 1 XP</h3>
      <div class="rows">
        {classed.map(({ id, name }) => {
          const chosenClass = classOf(records, id);
          return (
            <Toggle
              key={id}
              tick
              label={`${name} was ${chosenClass?.alignment ?? 'true'}`}
              detail={chosenClass?.creed}
              on={aligned.includes(id)}
              onChange={(on) => answer({ aligned: toggled(aligned, id, on) })}
            />
          );
        })}
      </div>
    </>
  );
}

function Bonds({ living, answers, answer }: PartProps): VNode {
  return (
    <>
      <h3 class="heading">Bond resolved, if both agree? 1 XP</h3>
      <div class="rows">
        {living.map((character) => (
          <SessionBond key={character.id} character={character} answers={answers} answer={answer} />
        ))}
      </div>
    </>
  );
}
