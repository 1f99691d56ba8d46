import type { VNode } from 'preact';
import { BLANK_MONSTER, ENTRY_LIMIT, LINE_LIMIT, NOTE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { go, LinesField, MissingRecord, Row, Screen, type ScreenProps, TextField } from '../../../ui';
import { OwnStarter } from '../records';
import { funnelInPlay, startFunnel } from '../rules/play';
import { nextPartId, removeStarter } from '../rules/starters';
import { ListForm, MonsterForm, MoveForm } from './editor-forms';
import { editStarter, PartList } from './editor-parts';

const PROSE = [
  ['hook', 'In one line', LINE_LIMIT, undefined],
  ['intro', 'Introduction to read aloud', NOTE_LIMIT, 7],
  ['advice', 'Note for the GM', NOTE_LIMIT, 2],
] as const;
const LINES = [
  ['questions', 'Questions'],
  ['stakes', 'Stakes'],
  ['impressions', 'Impressions'],
] as const;

export default function EditorScreen({ params }: ScreenProps): VNode {
  const starter = records.find(OwnStarter, params.id);
  if (!starter) {
    return <MissingRecord what="starter" back="/funnel/starters" />;
  }
  const { id } = starter;
  const playing = funnelInPlay(records)?.starter === id;
  const openFunnel = (): void => go('/funnel');
  return (
    <Screen
      title="Your starter"
      back="/funnel/starters"
      menu={
        <Row
          icon="remove"
          title="Delete this starter"
          detail="And its runs"
          onClick={() => act(removeStarter, id, () => go('/funnel/starters', { replace: true }))}
        />
      }
      button={{
        text: playing ? 'Back to play' : 'Start',
        onClick: () => (playing ? openFunnel() : act(startFunnel, id, openFunnel)),
      }}
    >
      <div class="panes">
        <div class="stack">
          <TextField
            id={`${id}/title`}
            label="Title"
            required
            value={starter.title}
            onCommit={(title) => editStarter(id, () => ({ title }))}
          />
          {PROSE.map(([key, label, limit, lines]) => (
            <TextField
              key={key}
              id={`${id}/${key}`}
              label={label}
              limit={limit}
              lines={lines}
              value={starter[key]}
              onCommit={(text) => editStarter(id, () => ({ [key]: text }))}
            />
          ))}
          {LINES.map(([key, label]) => (
            <LinesField
              maxLines={ENTRY_LIMIT}
              key={key}
              id={`${id}/${key}`}
              label={label}
              value={starter[key]}
              onCommit={(lines) => editStarter(id, () => ({ [key]: lines }))}
            />
          ))}
        </div>
        <div class="stack">
          <PartList
            starter={starter}
            field="moves"
            noun="move"
            form={MoveForm}
            blank={{ id: nextPartId(starter), name: 'New move', text: '', ability: 'wis', leads: {} }}
          />
          <PartList
            starter={starter}
            field="lists"
            noun="list"
            form={ListForm}
            blank={{ id: nextPartId(starter), title: 'New list', use: 'once', entries: [] }}
          />
          <PartList
            starter={starter}
            field="monsters"
            noun="monster"
            form={MonsterForm}
            blank={{ ...BLANK_MONSTER, name: 'New monster' }}
          />
        </div>
      </div>
    </Screen>
  );
}
