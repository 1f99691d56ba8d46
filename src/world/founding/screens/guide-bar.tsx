import type { VNode } from 'preact';
import { TALE_WORDS } from '../../../content/perilous-wilds/founding/steps';
import { cite } from '../../../engine/books';
import { capitalised } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { tablesIn } from '../../../tools/tables/registry';
import { Button, IconButton } from '../../../ui/button';
import { param } from '../../../ui/navigation';
import { Place } from '../../map/records';
import { steadingAt } from '../../steadings/rules/steadings';
import { isBlank, layOutVillage } from '../../village/rules/layout';
import { guideOf, pass, stepsOf, tally, turnOf, turnTo } from '../rules/guide';
import { rollName } from '../rules/names';
import { rollWorld } from '../rules/starting-world';
import { ChecklistSheet, checklist } from './checklist-sheet';
import { TaleSheet, telling } from './tale-sheet';
import './guide.css';

const tool = param('tool');

export default function GuideBar({ id: map }: { id: string }): VNode | null {
  const [guide, steps] = [guideOf(records, map), stepsOf(map)];
  const step = guide && steps[guide.step];
  const turn = (to: number): void => act(turnTo, { map, step: to }, () => tool.set(undefined));
  if (!guide || !step) {
    return isBlank(records, map) ? (
      <div class="founding-bar">
        <div>
          <Button onClick={() => turn(0)}>Draw it together</Button>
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
  const { who, player, tale } = turnOf(records, guide);
  const selected = records.find(Place, param('place').value);
  const last = guide.step === steps.length - 1;
  return (
    <>
      <section class="founding-bar card" aria-label="Guide">
        <div>
          {guide.step > 0 && (
            <IconButton icon="back" label="Previous step" onClick={() => turn(guide.step - 1)} />
          )}
          <p aria-live="polite">
            <b>
              {guide.step + 1}/{steps.length} {step.title}
              {step.aim && ` (${tally(records, map, step)} of ${step.aim})`}
              {who && ` · ${who}’s turn`}
              {player && ` (${player})`}
            </b>
            <small>
              {step.says.replace(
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
            label={last ? 'Finish' : 'Next step'}
            onClick={() => turn(guide.step + 1)}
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
            <Button onClick={() => act(rollName, { id: selected.id, shelf: tablesIn(records) })}>
              Roll a name
            </Button>
          )}
          {step.checklist && <Button onClick={() => checklist.open()}>Checklist</Button>}
          {tale && (
            <Button look="main" onClick={() => telling.open()}>
              {TALE_WORDS[tale]}
            </Button>
          )}
          {who && (
            <Button look="quiet" onClick={() => act(pass, guide.id)}>
              Pass
            </Button>
          )}
        </div>
      </section>
      {checklist.value && <ChecklistSheet map={map} />}
      {telling.value && tale && (
        <TaleSheet
          start={{ type: tale, who: who ?? '', place: selected?.id ?? '' }}
          types={step.tales ?? []}
          places={records.where(Place, 'map', map)}
        />
      )}
    </>
  );
}
