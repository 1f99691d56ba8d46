import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOOKS } from '../../../../content/books';
import { counted } from '../../../../engine';
import { act, records, store } from '../../../../store';
import { Button, EmptyState, Screen, useDraft } from '../../../../ui';
import { Steading } from '../../records';
import {
  answersAfter,
  answersToKeep,
  lastUpdateStep,
  newsIn,
  previewUpdate,
  updateWorld,
} from '../../rules/update/run';
import type { Answers } from '../../rules/update/world-update';
import { FindingCard } from './finding-card';
import { GmEvents } from './gm-events';
import './update.css';

const FRAME = { title: 'Update the world', back: '/world' };

/** The answers entered since the last update, or since it was undone or redone. */
function useAnswers(campaign: string | undefined): [Answers, (answers: Answers) => void] {
  const [entered, setEntered] = useDraft<Answers>(`update/${campaign}`, {});
  const [enteredAfter, setEnteredAfter] = useDraft(`update/${campaign}/after`, '');
  const journal = store.tail.value;
  const step = lastUpdateStep(journal);
  return [
    step && step.id !== enteredAfter ? answersAfter(step, journal, entered) : entered,
    (answers) => {
      setEntered(answers);
      setEnteredAfter(step?.id);
    },
  ];
}

export default function UpdateScreen(): VNode {
  const [first] = records.all(Steading);
  const [answers, setAnswers] = useAnswers(first?.campaign);
  // The id of the update whose news the GM has dismissed, to run another.
  const [dismissed, setDismissed] = useState<string>();
  const last = store.undoable.value;
  const toMap = (
    <Button look="main" to="/world">
      To the map
    </Button>
  );
  if (!first) {
    return (
      <Screen {...FRAME} dock={toMap}>
        <EmptyState icon="gi:village" title="No steadings yet">
          Put some on the map. Between sessions they grow, trade, starve and go to war.
        </EmptyState>
      </Screen>
    );
  }
  const lastNews = last && newsIn(last.text);
  if (lastNews && last.id !== dismissed) {
    const again = <Button onClick={() => setDismissed(last.id)}>Update again</Button>;
    return (
      <Screen {...FRAME} dock={[again, toMap]}>
        <News title="Read to the players" lines={lastNews} />
      </Screen>
    );
  }
  const { findings, events, news } = previewUpdate(records, answers);
  const answer = (key: string, value?: string): void => setAnswers({ ...answers, [key]: value });
  const changes = findings.filter(({ effects }) => effects.length > 0).length;
  return (
    <Screen
      {...FRAME}
      dock={
        <Button
          look="main"
          hint={counted(changes, 'change')}
          onClick={() => act(updateWorld, answers, () => setAnswers(answersToKeep(answers)))}
        >
          Update
        </Button>
      }
    >
      <GmEvents all={[...events.values()]} answers={answers} answer={answer} />
      <div class="panes">
        <div class="stack">
          {findings.length === 0 && (
            <p class="card muted">None of the eleven conditions applies to any steading.</p>
          )}
          {findings.map((finding, index) => (
            <FindingCard key={`${finding.condition}/${index}`} finding={finding} answer={answer} />
          ))}
        </div>
        <div class="stack">
          {news.size > 0 && <News title="The players will hear" lines={[...news]} />}
          <small>{BOOKS.dw}</small>
        </div>
      </div>
    </Screen>
  );
}

function News({ title, lines }: { title: string; lines: string[] }): VNode {
  return (
    <section class="card stack update-news" aria-label={title}>
      <h2>{title}</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}
