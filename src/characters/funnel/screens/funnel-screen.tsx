import type { ComponentChildren, VNode } from 'preact';
import { cite } from '../../../content/books';
import { edit, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Choice, classes, MenuRow, menuSheet, NoteField, Row, Screen, sheet, TextField } from '../../../ui';
import { Funnel } from '../records';
import { currentRun, type FunnelRun, finishFunnel } from '../rules/play';
import { Foes } from './foes';
import { Lists } from './lists';
import { MoveCard } from './move-card';
import { openTab, openTabOf, TABS } from './open-tab';
import { Bullets, ReadAloud } from './prose';
import { Questions } from './questions';
import { Results } from './results';
import StartersScreen, { openNewStarter } from './starters-screen';

export default function FunnelScreen(): VNode {
  const run = currentRun(records);
  if (!run) return <StartersScreen />;
  const { funnel, starter } = run;
  const tab = openTabOf(funnel);
  const part = (name: string, children: ComponentChildren): VNode => (
    <section class={classes('stack funnel-part', name === tab && 'funnel-open')}>{children}</section>
  );
  return (
    <Screen title={starter.title} back="/" class="funnel-run" menu={<Menu {...run} />}>
      <div class="funnel-panes" key={tab}>
        <div class="funnel-pane">
          {part(
            'intro',
            <>
              {starter.intro && <ReadAloud text={starter.intro} />}
              {starter.advice && <p class="card">{starter.advice}</p>}
              {starter.source && <small class="muted">Retold from {cite(starter.source)}</small>}
              <div class="rows">
                <Row icon="gi:pitchfork" title="Muster villagers" to="/muster" />
                <Row icon="gi:three-friends" title="The party" to="/party" />
              </div>
            </>,
          )}
          {part('ask', <Questions {...run} />)}
          {part(
            'notes',
            <>
              <h2 class="heading">Notes</h2>
              <NoteField
                id={`${funnel.id}/notes`}
                label="Notes"
                hideLabel
                lines={7}
                value={funnel.notes}
                onCommit={(notes) => act(edit(Funnel, funnel.id, { notes }, 'Wrote funnel notes'))}
              />
              <Results funnel={funnel} />
              <div class="rows">
                <EndOfSessionRow />
              </div>
            </>,
          )}
        </div>
        <div class="funnel-pane">
          {part(
            'scene',
            <>
              <TextField
                id={`${funnel.id}/scene`}
                label="The scene now"
                lines={2}
                limit={LINE_LIMIT}
                value={funnel.scene ?? ''}
                onCommit={(scene) => act(edit(Funnel, funnel.id, { scene }, 'Set the scene'))}
              />
              {starter.moves.map((move) => (
                <MoveCard key={move.id} {...run} move={move} />
              ))}
              <Lists {...run} />
              <Bullets title="Impressions" entries={starter.impressions} />
              <Bullets title="Stakes" entries={starter.stakes} />
            </>,
          )}
          {part('foes', <Foes monsters={starter.monsters} />)}
        </div>
      </div>
      <div class="funnel-tabs">
        <Choice
          hideLabel
          label="Part of the starter"
          options={TABS}
          value={tab}
          onChoose={(chosen) => openTab(funnel.id, chosen)}
        />
      </div>
    </Screen>
  );
}

function EndOfSessionRow(): VNode {
  return <MenuRow icon="gi:moon" title="End of Session" onClick={() => sheet('session').open()} />;
}

function Menu({ funnel, starter }: FunnelRun): VNode {
  return (
    <>
      <EndOfSessionRow />
      <Row icon="gi:village" title="Home village" to="/world/village" />
      <Row icon="gi:checklist" title="Filling a funnel" to="/funnel/checklist" />
      {starter.source ? (
        <Row icon="edit" title="Copy this starter" onClick={() => openNewStarter(starter.id)} />
      ) : (
        <Row icon="edit" title="Edit this starter" to={`/funnel/starters/${starter.id}`} />
      )}
      <Row icon="gi:funnel" title="All starters" to="/funnel/starters" />
      <Row
        icon="check"
        title="Finish this funnel"
        detail="Its answers and notes are kept"
        onClick={() => act(finishFunnel, funnel.id, menuSheet.close)}
      />
    </>
  );
}
