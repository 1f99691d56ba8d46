import type { VNode } from 'preact';
import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import { counted, toggled } from '../../../engine';
import { act, showError } from '../../../store';
import { Button, Choice, Input, useDraft } from '../../../ui';
import type { Follower } from '../../party/records';
import { statsFromSteps } from '../rules/builder';
import { changeFollower } from '../rules/roster';

const FIXED_TAGS = Object.keys(TAGS).filter((tag) => !TAGS[tag]?.blank);

export function TagPicker({ follower: { id, tags, steps } }: { follower: Follower }): VNode {
  const [typed, setTyped] = useDraft(`${id}/tag`, '');
  const due = statsFromSteps(steps);
  const add = (tag: string): void =>
    act(changeFollower, { id, tags: [...new Set([...tags, tag])] }, () => setTyped(undefined));
  const toggle = (tag: string): void =>
    act(changeFollower, { id, tags: toggled(tags, tag, !tags.includes(tag)) });
  const subject = typed.trim();
  const filled = {
    Wise: `${subject.replace(/-wise$/i, '')}-wise`,
    Guide: `Guide (${subject})`,
    Connected: `Connected (${subject})`,
    'Own tag': subject,
  };
  return (
    <>
      <Choice
        label={`Due: ${counted(due.wises, 'Wise')}${due.meek ? ', Meek' : ''} and ${counted(due.tags, 'more tag')}, or moves instead`}
        options={[...tags.filter((tag) => !FIXED_TAGS.includes(tag)), ...FIXED_TAGS].map(
          (tag) => [tag, tag] as const,
        )}
        value={tags}
        onChoose={toggle}
      />
      <Input
        label="Subject, place or group"
        placeholder="Herb, the Fens, smugglers…"
        limit={60}
        value={typed}
        onInput={setTyped}
      />
      <div class="cluster">
        {Object.entries(filled).map(([name, tag]) => (
          <Button
            key={name}
            icon="plus"
            onClick={() => (subject ? add(tag) : showError('Type the subject, place or group first.'))}
          >
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}
