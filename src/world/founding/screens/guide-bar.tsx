import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { STORY_LABELS } from '../../../content/perilous-wilds/founding/steps';
import { capitalised } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, IconButton, param } from '../../../ui';
import { Place } from '../../places/records';
import { steadingAt } from '../../steadings/rules/steadings';
import { countAdded, goToStep, guideOf, passTurn, stepsOf, turnOf } from '../rules/guide';
import { rollPlaceName } from '../rules/names';
import { rollWorld } from '../rules/starting-world';
import { isMapEmpty, layOutVillage } from '../rules/village-layout';
import { ChecklistSheet, checklistSheet } from './checklist-sheet';
import { StorySheet, storySheet } from './story-sheet';
import './guide.css';

const tool = param('tool');

export default function GuideBar({ id: map }: { id: string }): VNode | null {
  const [guide, steps] = [guideOf(records, map), stepsOf(map)];
  const step = guide && steps[guide.step];
  const goTo = (to: number): void => act(goToStep, { map, step: to }, () => tool.set(undefined));
  if (!guide || !step) {
    return isMapEmpty(records, map) ? (
      <div class="founding-bar">
        <div>
          <Button onClick={() => goTo(0)}>Draw it together</Button>
          <Button
            look="main"
            onClick={() => (map ? act(layOutVillage, map) : act(rollWorld, tablesIn(records)))}
          >
            {map ? 'Generate its map' : 'Roll a world'}
          </Button>
        </div>
      </div>
    ) : null;
  }
  const { who, person, player, story } = turnOf(records, guide);
  const selected = records.find(Place, param('place').value);
  const last = guide.step === steps.length - 1;
  return (
    <>
      <section class="founding-bar card" aria-label="Guide">
        <div>
          {guide.step > 0 && (
            <IconButton
              icon="back"
              caption="Previous"
              label="Previous step"
              onClick={() => goTo(guide.step - 1)}
            />
          )}
          <p aria-live="polite">
            <b>
              {guide.step + 1}/{steps.length} {step.title}
              {step.target && ` (${countAdded(records, map, step)} of ${step.target})`}
              {who && ` · ${who}’s turn`}
              {player && ` (${player})`}
            </b>
            <small>
              {step.instruction.replace(
                '{on}',
                steadingAt(records, map)?.prosperity
                  ? ', then off another side'
                  : ' and no further, as the village is Dirt poor',
              )}
            </small>
            {guide.step === 0 && (
              <small class="muted">
                {cite(map ? { book: 'funnel', page: 18 } : { book: 'wilds', page: 11 })}
              </small>
            )}
          </p>
          <IconButton
            icon={last ? 'check' : 'next'}
            caption={last ? 'Finish' : 'Next'}
            label={last ? 'Finish' : 'Next step'}
            onClick={() => goTo(guide.step + 1)}
          />
        </div>
        <div class="founding-tools">
          {step.tools?.map((name) => (
            <Button
              key={name}
              label={`Draw: ${name}`}
              pressed={tool.value === name}
              onClick={() => tool.set(tool.value === name ? undefined : name)}
            >
              {capitalised(name)}
            </Button>
          ))}
          {selected && !map && step.tools && (
            <Button onClick={() => act(rollPlaceName, { id: selected.id, tables: tablesIn(records) })}>
              Roll a name
            </Button>
          )}
          {step.checklist && <Button onClick={() => checklistSheet.open()}>Checklist</Button>}
          {story && (
            <Button look="main" onClick={() => storySheet.open()}>
              {STORY_LABELS[story]}
            </Button>
          )}
          {who && (
            <Button look="quiet" onClick={() => act(passTurn, guide.id)}>
              Pass
            </Button>
          )}
        </div>
      </section>
      {checklistSheet.value && <ChecklistSheet map={map} />}
      {storySheet.value && story && (
        <StorySheet
          start={{ type: story, who: who ?? '', person, place: selected?.id ?? '' }}
          types={step.stories ?? []}
          places={records.where(Place, 'map', map)}
        />
      )}
    </>
  );
}
