import type { VNode } from 'preact';
import { records } from '../../../store';
import { Button, Choice, Lazy, type Loader, linkOn, Row, sheet } from '../../../ui';
import { hostLink, linkedDevices } from '../../link/devices';
import { type Subject, viewOf } from '../rules/view';
import { displaySubject, linkedPlayers } from '../state';
import { rollsSheet, SecretSwitch } from './news';

const askSheet = sheet('ask');
const dealSheet = sheet('deal');
const loadAsk: Loader = () => import('./ask-sheet');
const loadDeal: Loader = () => import('./deal-sheet');

const SUBJECTS: [Subject['type'], string, whyBlank?: string][] = [
  ['party', 'Party', 'The party has no one in it.'],
  ['dungeon', 'Dungeon', 'The party is in no dungeon.'],
  ['land', 'World map', 'The players’ map is empty.'],
  ['chase', 'Chase', 'There is no chase.'],
  ['roll', 'Last roll'],
  ['handout', 'Handout', 'Open a handout, and tap Show to the table.'],
  ['nothing', 'Nothing'],
];

function DisplayChoice(): VNode {
  const subject = displaySubject.value;
  const whyBlank = !viewOf(records, subject) && SUBJECTS.find(([type]) => type === subject.type)?.[2];
  return (
    <>
      <Choice
        label="The display shows"
        options={SUBJECTS.map(([type, text]) => [type, text] as const)}
        value={subject.type}
        onChoose={(type) => (displaySubject.value = { type })}
      />
      {whyBlank && <p class="muted">{whyBlank}</p>}
    </>
  );
}

export default function LinkPanel(): VNode {
  const hasDisplay = linkedDevices.value.some(({ role, ended }) => role.type === 'display' && !ended);
  return (
    <section class="stack">
      <h2 class="heading">At the table</h2>
      {linkedPlayers.value.length > 0 && (
        <div class="cluster">
          <Button onClick={() => askSheet.open()}>Ask for a move</Button>
          <Button onClick={() => dealSheet.open()}>Deal villagers</Button>
        </div>
      )}
      {hasDisplay && <DisplayChoice />}
      <div class="rows">
        {linkOn.value && <SecretSwitch />}
        {linkOn.value && (
          <Row icon="gi:rolling-dices" title="The table’s rolls" onClick={() => rollsSheet.open()} />
        )}
        {!hostLink.value && (
          <Row
            icon="gi:wood-frame"
            title="Second window"
            detail="A display for a TV or monitor on this computer"
            onClick={() => window.open('#/display', 'rushlight-display', 'popup,width=1024,height=768')}
          />
        )}
      </div>
      {askSheet.value && <Lazy load={loadAsk} />}
      {dealSheet.value && <Lazy load={loadDeal} />}
    </section>
  );
}
