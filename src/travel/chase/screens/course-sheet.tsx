import type { VNode } from 'preact';
import { LINE_LIMIT } from '../../../engine';

import { Button, IconButton, Sheet, type SheetHandle, Stepper, sheet, TextField, Toggle } from '../../../ui';
import { type Chase, STAGE_LIMIT, type Stage, TARGET_LIMIT } from '../records';
import { withStage } from '../rules/stages';

export const courseSheet: SheetHandle = sheet('course');

const NEW_STAGE: Stage = { target: 6 };

interface CourseSheetProps {
  id: string;
  course: Pick<Chase, 'contest' | 'stages' | 'stage' | 'tested'>;
  onChange: (patch: Partial<Pick<Chase, 'stages' | 'tested'>>, text: string) => void;
}

export function CourseSheet({ id, course, onChange }: CourseSheetProps): VNode {
  // Typed text and a tap can both come before the next render.
  let { stages } = course;
  const set = (next: Stage[], text: string): void => {
    stages = next;
    onChange({ stages }, text);
  };
  const full = stages.length >= STAGE_LIMIT;
  return (
    <Sheet
      of={courseSheet}
      title="Stages and finish"
      dock={
        <Button icon="plus" disabled={full} onClick={() => set([...stages, NEW_STAGE], 'Added a stage')}>
          {full ? `At most ${STAGE_LIMIT} stages` : 'Add a stage'}
        </Button>
      }
    >
      {course.contest === 'chase' && (
        <div class="rows">
          <Toggle
            label="A catch takes a test"
            detail="Otherwise a pursuer level or ahead when a round ends has caught their quarry"
            on={course.tested}
            onChange={(tested) => onChange({ tested }, `A catch takes ${tested ? 'a' : 'no'} test`)}
          />
        </div>
      )}
      {stages.map(({ target, complication = '' }, at) => {
        const name = `Stage ${at + 1}`;
        return (
          at >= course.stage && (
            <div key={name} class="surface chase-entrant">
              <div>
                <h3>{name}</h3>
                <Stepper
                  label={`${name}’s target`}
                  caption="target"
                  value={target}
                  min={1}
                  max={TARGET_LIMIT}
                  onChange={(next) => set(withStage(stages, at, { target: next }), `${name}: target ${next}`)}
                />
                <IconButton
                  icon="close"
                  label={`Remove stage ${at + 1}`}
                  disabled={at === course.stage}
                  onClick={() =>
                    set(
                      stages.filter((_, index) => index !== at),
                      `Removed stage ${at + 1}`,
                    )
                  }
                />
              </div>
              <TextField
                hideLabel
                id={`${id}/stage/${at}`}
                label={`${name}’s complication`}
                placeholder="A complication: rooftops, a crowd, fog…"
                limit={LINE_LIMIT}
                value={complication}
                onCommit={(next) =>
                  set(withStage(stages, at, { complication: next }), `${name}: ${next || 'no complication'}`)
                }
              />
            </div>
          )
        );
      })}
    </Sheet>
  );
}
