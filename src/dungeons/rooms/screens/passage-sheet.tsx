import type { VNode } from 'preact';
import { OWN_PASSAGES } from '../../../content/rushlight/realms/passages';
import { act } from '../../../store';
import { Button, Choice, Sheet, type SheetHandle, sheet, TextField } from '../../../ui';
import { PASSAGE_STYLES } from '../records';
import type { DungeonPlan } from '../rules/dungeon';
import { changePassage, cutPassage } from '../rules/edit';
import { turnPassage } from '../rules/own-dungeon';
import { commandWordOf, numeralOf, passageText } from '../rules/passages';
import { HiddenToggle } from './hidden-toggle';

export const passageSheet: SheetHandle = sheet('passage');

const STYLES = PASSAGE_STYLES.map((style) => [style, OWN_PASSAGES[style].name] as const);

export function PassageSheet({ plan }: { plan: DungeonPlan }): VNode | null {
  const way = plan.ways.find(({ passage }) => passage.id === passageSheet.value);
  if (!way) return null;
  const { id, override, style } = way.passage;
  const word = commandWordOf(way);
  return (
    <Sheet
      of={passageSheet}
      title={`${numeralOf(way.from)} to ${numeralOf(way.to)}`}
      button={{
        text: 'Cut this passage',
        look: 'danger',
        onClick: () => act(cutPassage, id, passageSheet.close),
      }}
    >
      <p>{passageText(way)}</p>
      {word && (
        <TextField
          id={`${id}/word`}
          label="Command word"
          value={word}
          required
          onCommit={(typed) => act(changePassage, { id, word: typed })}
        />
      )}
      <div class="rows">
        <HiddenToggle way={way} label="Hidden from the players" />
      </div>
      {way.from.number ? (
        <>
          <Choice
            label="Kind"
            options={STYLES}
            value={style ?? 'open'}
            onChoose={(chosen) => act(changePassage, { id, style: chosen })}
          />
          {way.blockedAt && <Button onClick={() => act(turnPassage, id)}>Turn it round</Button>}
        </>
      ) : (
        <Choice<number>
          label="Kind"
          options={[
            [-1, 'As the cards say'],
            ...plan.realm.pairings.map(({ name }, at) => [at, name] as const),
          ]}
          value={override ?? -1}
          onChoose={(at) => act(changePassage, { id, override: at < 0 ? undefined : at })}
        />
      )}
    </Sheet>
  );
}
