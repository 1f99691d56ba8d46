import type { VNode } from 'preact';
import { TALE_WORDS } from '../../../content/perilous-wilds/founding/steps';
import { act, records } from '../../../store/client';
import { IconButton } from '../../../ui/button';
import { Row } from '../../../ui/row';
import { Tale } from '../records';
import { forget } from '../rules/guide';
import { TaleSheet, telling } from './tale-sheet';

export default function Tales({ id: place }: { id: string }): VNode {
  return (
    <div class="rows">
      {records.where(Tale, 'place', place).map(({ id, type, who, text }) => (
        <Row
          key={id}
          icon={type === 'home' ? 'gi:hut' : 'gi:scroll-quill'}
          title={TALE_WORDS[type] + (who && `: ${who}`)}
          detail={text}
        >
          <IconButton icon="remove" label={`Remove ${TALE_WORDS[type]}`} onClick={() => act(forget, id)} />
        </Row>
      ))}
      <Row icon="plus" title="Add a rumor or a home" onClick={() => telling.open()} />
      {telling.value && (
        <TaleSheet
          start={{ place, type: 'rumor', who: '' }}
          types={['rumor', 'home', 'work', 'significant']}
        />
      )}
    </div>
  );
}
