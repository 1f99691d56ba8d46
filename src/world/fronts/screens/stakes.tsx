import type { VNode } from 'preact';
import { edit, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { AddField, EditSheet, IconButton, Row, sheet, TextField } from '../../../ui';
import { Stake } from '../records';
import { addStake, removeStake } from '../rules/fronts';

const stakeSheet = sheet('stake');

function StakeSheet({ stake: { id, text, answer } }: { stake: Stake }): VNode {
  return (
    <EditSheet of={stakeSheet} title="At stake" onRemove={() => act(removeStake, id, stakeSheet.close)}>
      <TextField
        id={`${id}/text`}
        label="Question"
        required
        lines={2}
        limit={LINE_LIMIT}
        value={text}
        onCommit={(text) => act(edit(Stake, id, { text }, `At stake: ${text}`))}
      />
      <TextField
        id={`${id}/answer`}
        label="Answer"
        placeholder="Play to find out"
        lines={2}
        limit={LINE_LIMIT}
        value={answer}
        onCommit={(answer) => act(edit(Stake, id, { answer }, `${text} ${answer || 'Unanswered'}`))}
      />
    </EditSheet>
  );
}

export function Stakes({ front }: { front: string }): VNode {
  const open = records.find(Stake, stakeSheet.value);
  return (
    <>
      <h2 class="heading">Stakes</h2>
      <div class="rows sentences">
        {records.where(Stake, 'front', front).map(({ id, text, answer }) => (
          <Row
            key={id}
            icon={answer ? 'check' : 'gi:uncertainty'}
            title={text}
            detail={answer}
            onClick={() => stakeSheet.open(id)}
          />
        ))}
      </div>
      <AddField
        id={front}
        what="a question"
        limit={LINE_LIMIT}
        onAdd={(text, clear) => act(addStake, { front, text }, clear)}
      >
        <IconButton
          icon="again"
          caption="Roll"
          label="Roll a question"
          onClick={() => act(addStake, { front })}
        />
      </AddField>
      {open && <StakeSheet stake={open} />}
    </>
  );
}
