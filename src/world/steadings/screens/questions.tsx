import type { VNode } from 'preact';
import { FEATURE_CONDITIONS } from '../../../content/perilous-wilds/fates/steading';
import {
  effectText,
  type SteadingSize,
  type TagName,
} from '../../../content/perilous-wilds/fates/steading-tags';
import { capitalised } from '../../../engine';
import { act } from '../../../store';
import { Button } from '../../../ui';
import type { Steading } from '../records';
import { answerQuestion, rowAt } from '../rules/effects';

/** The first open question about a new steading. */
export function Questions({ steading: { id, questions } }: { steading: Steading }): VNode | null {
  const question = questions?.[0];
  const row = question && rowAt(question);
  if (!question || !row) return null;
  const { part, table } = question;
  const { either, asks } = row.effect ?? {};
  const asked = typeof part === 'number' ? asks?.[part] : undefined;
  const people = part === 'either' && either;
  const reply = (label: string, yes: boolean, tags?: TagName[]): VNode => (
    <Button key={label} onClick={() => act(answerQuestion, { id, index: 0, yes, tags })}>
      {label}
    </Button>
  );
  return (
    <div class="card stack">
      <b>
        {people
          ? 'Whose home is it?'
          : `${capitalised(asked?.when ?? FEATURE_CONDITIONS[table.split('/')[2] as SteadingSize])}?`}
      </b>
      {!people && (
        <p>{asked ? `If so: ${effectText(asked)}` : `If so, ${row.says}: ${effectText(row.effect ?? {})}`}</p>
      )}
      <div class="cluster">
        {people
          ? [
              ...people.tags.map((tag) => reply(tag, true, [tag])),
              reply(capitalised(people.or), true, people.or === 'both' ? people.tags : []),
            ]
          : [reply('Yes', true), reply('No', false)]}
      </div>
    </div>
  );
}
