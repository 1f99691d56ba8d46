import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { VILLAGE_PARTS } from '../../../content/funnel-world/village/tables';
import { capitalised, edit, toggled } from '../../../engine';
import { act, records } from '../../../store';
import {
  Button,
  EmptyState,
  go,
  IconButton,
  Input,
  RollButtons,
  Row,
  Screen,
  Sheet,
  sheet,
  TextField,
  Toggle,
  useDraft,
} from '../../../ui';
import { Place } from '../../places/records';
import { steadingSummary } from '../../steadings/rules/steadings';
import { HomeVillage } from '../records';
import { goToStep } from '../rules/guide';
import {
  buildVillage,
  homeVillageOf,
  questionsOf,
  rerollVillagePart,
  reviseVillage,
  type VillagePart,
} from '../rules/home-village';
import { isMapEmpty, layOutVillage } from '../rules/village-layout';

const pickSheet = sheet('pick');
const frame = { title: 'Home village', back: '/world' };

function NewVillageScreen(): VNode {
  const [plan, setPlan] = useDraft('village', { name: '', kingdom: true });
  const roll = (): void => act(buildVillage, plan, () => setPlan(undefined));
  return (
    <Screen {...frame} dock={<RollButtons onRoll={roll}>Roll the village</RollButtons>}>
      <EmptyState icon="gi:village" title="Where the villagers come from">
        Roll its name, its tags and its problem, then map it.
      </EmptyState>
      <Input
        label="Name"
        placeholder="Leave empty to roll one"
        value={plan.name}
        onInput={(name) => setPlan({ ...plan, name })}
      />
      <div class="rows">
        <Toggle
          label="Part of a kingdom or empire"
          detail="It gets one more tag"
          on={plan.kingdom}
          onChange={(kingdom) => setPlan({ ...plan, kingdom })}
        />
      </div>
    </Screen>
  );
}

export default function VillageScreen(): VNode {
  const [steading, home] = [homeVillageOf(records), records.one(HomeVillage)];
  const place = records.find(Place, steading?.place);
  if (!steading || !place) return <NewVillageScreen />;
  const map = place.id;
  const to = `/world?map=${map}`;
  const parts = Object.keys(VILLAGE_PARTS) as VillagePart[];
  const picked = parts.find((part) => part === pickSheet.value);
  const dock = isMapEmpty(records, map) ? (
    <>
      <Button onClick={() => act(goToStep, { map, step: 0 }, () => go(to))}>Draw it together</Button>
      <Button look="main" onClick={() => act(layOutVillage, map, () => go(to))}>
        Generate its map
      </Button>
    </>
  ) : (
    <Button look="main" to={to}>
      Open its map
    </Button>
  );
  return (
    <Screen {...frame} dock={dock}>
      <TextField
        id={`${map}/name`}
        label="Name"
        required
        value={place.name}
        onCommit={(name) => act(edit(Place, map, { name }, `The village is called ${name}`))}
      />
      <div class="rows">
        <Row icon="again" title="Roll another name" onClick={() => act(rerollVillagePart, 'name')} />
        <Row
          icon="gi:village"
          title={steadingSummary(records, steading)}
          detail="Name its tags, and see what they mean"
          to={`/world/place/${map}`}
        />
      </div>
      <div class="rows">
        {parts.map((part) => {
          const [title, detail] = VILLAGE_PARTS[part].rows[home[part] - 1]?.text.split(': ') ?? [
            `No ${part}`,
          ];
          return (
            <Row key={part} title={title} detail={detail} onClick={() => pickSheet.open(part)}>
              <IconButton
                icon="again"
                caption="Again"
                label={`Roll the ${part} again`}
                onClick={() => act(rerollVillagePart, part)}
              />
            </Row>
          );
        })}
        {questionsOf(home).map((answer) => (
          <Toggle
            key={answer}
            tick
            label={capitalised(answer)}
            on={home.answers.includes(answer)}
            onChange={(on) => act(reviseVillage, { answers: toggled(home.answers, answer, on) })}
          />
        ))}
      </div>
      <small class="muted">{cite(VILLAGE_PARTS.problem)}</small>
      {picked && (
        <Sheet of={pickSheet} title={VILLAGE_PARTS[picked].title}>
          <div class="rows">
            {['None', ...VILLAGE_PARTS[picked].rows.map(({ text }) => text)].map((text, face) => (
              <Row
                key={text}
                title={text.split(': ')[0]}
                detail={text.split(': ')[1]}
                current={face === home[picked]}
                onClick={() => act(reviseVillage, { [picked]: face }, pickSheet.close)}
              />
            ))}
          </div>
        </Sheet>
      )}
    </Screen>
  );
}
