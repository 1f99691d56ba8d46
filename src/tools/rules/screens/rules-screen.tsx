import type { VNode } from 'preact';
import { Choice, IconButton, isPlayer, param, Screen, sheet } from '../../../ui';
import { MoveList } from './move-list';
import { RulesTextList } from './rules-text-list';
import './rules.css';

const PARTS = [
  ['moves', 'Moves'],
  ['running', 'GM'],
  ['glossary', 'Glossary'],
  ['rulings', 'Rulings'],
] as const;
const shown = param('part');

export default function RulesScreen(): VNode {
  const parts = PARTS.filter(([name]) => !isPlayer.value || name === 'moves' || name === 'glossary');
  const part = parts.find(([name]) => name === shown.value)?.[0] ?? 'moves';
  const show = (chosen: string): void => {
    param('entry').set(undefined);
    shown.set(chosen);
  };
  return (
    <Screen
      title="Rules"
      back="/"
      class="rules"
      actions={
        !isPlayer.value && (
          <IconButton
            icon="gi:clover"
            label="Optional rules"
            caption="Options"
            onClick={() => sheet('optional-rules').open()}
          />
        )
      }
    >
      <Choice label="Show" hideLabel options={parts} value={part} onChoose={show} />
      {part === 'moves' ? <MoveList /> : <RulesTextList key={part} part={part} />}
    </Screen>
  );
}
