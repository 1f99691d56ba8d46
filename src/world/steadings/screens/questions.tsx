import type { VNode } from 'preact';
import { effectText, type TagName } from '../../../content/perilous-wilds/fates/steading-tags';
import { capitalised } from '../../../engine';
import { act } from '../../../store';
import { Button } from '../../../ui';
import type { Steading } from '../records';
import { answerQuestion, questionText, rowAt } from '../rules/effects';

/** The first open question about a new steading. */
export function Questions({ steading: { id, questions } }: { steading: Steading }): VNode | null {
  const question = questions?.[0];
  const row = question && rowAt(question);
  if (!question || !row) return null;
  const { part } = question;
  const { either, asks } = row.effect ?? {};
  const condition = typeof part === 'number' ? asks?.[part] : undefined;
  const homeChoice = part === 'either' && either;
  const reply = (label: string, yes: boolean, tags?: TagName[]): VNode => (
    <Button key={label} onClick={() => act(answerQuestion, { id, index: 0, yes, tags })}>
      {label}
    </Button>
  );
  return (
    <div class="card stack">
      <b>{questionText(question)}</b>
      {!homeChoice && (
        <p>
          {condition
            ? `If so: ${effectText(condition)}`
            : `If so, ${row.says}: ${effectText(row.effect ?? {})}`}
        </p>
      )}
      <div class="cluster">
        {homeChoice
          ? [
              ...homeChoice.tags.map((tag) => reply(tag, true, [tag])),
              reply(capitalised(homeChoice.or), true, homeChoice.or === 'both' ? homeChoice.tags : []),
            ]
          : [reply('Yes', true), reply('No', false)]}
      </div>
    </div>
  );
}
