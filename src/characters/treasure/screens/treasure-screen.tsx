import type { VNode } from 'preact';
import { toggled } from '../../../engine';
import { act, records } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import {
  Choice,
  EmptyState,
  menuSheet,
  param,
  RollButtons,
  Row,
  Screen,
  Stepper,
  useDraft,
} from '../../../ui';
import { Hoard, SPLIT_LIMIT } from '../records';
import { diceFor, discardHoard, findTreasure, TRAITS, type Trait } from '../rules/finding';
import { findsIn } from '../rules/loot';
import { HoardCard } from './hoard-card';

const idParam = param('id');
const DICE = [0, 4, 6, 8, 10, 12].map((die) => [die, die ? `d${die}` : 'No one'] as const);
const LISTED_HOARDS = 20;

function showHoard(id?: string): void {
  idParam.set(id);
  document.querySelector('main > .body')?.scrollTo(0, 0);
}

export default function TreasureScreen(): VNode {
  const [form, setForm] = useDraft('treasure', { die: 0, traits: [] as Trait[], split: 1 });
  const { split, ...guard } = form;
  const all = records.all(Hoard);
  const hoard = records.find(Hoard, idParam.value) ?? all.at(-1);
  const others = all.filter((other) => other !== hoard).slice(-LISTED_HOARDS);
  return (
    <Screen
      title="Treasure Finder"
      back="/fates"
      menu={
        hoard && (
          <Row title="Discard this treasure" onClick={() => act(discardHoard, hoard.id, menuSheet.close)} />
        )
      }
      dock={
        <RollButtons
          hint={diceFor(guard) || 'unguarded'}
          onRoll={() => act(findTreasure, { guard, split, tables }, () => showHoard())}
        >
          Find treasure
        </RollButtons>
      }
    >
      <div class="panes">
        {hoard ? (
          <HoardCard hoard={hoard} />
        ) : (
          <EmptyState icon="gi:open-treasure-chest" title="What do they find?">
            Roll for loot left lying, or for a monster’s by its damage die.
          </EmptyState>
        )}
        <div class="stack">
          <Choice
            label="Guarded by (damage die)"
            options={DICE}
            value={form.die}
            onChoose={(die) => setForm({ ...form, die })}
          />
          {form.die > 0 && (
            <Choice
              label="The monster is"
              options={(Object.keys(TRAITS) as Trait[]).map((trait) => [trait, trait, TRAITS[trait]])}
              value={form.traits}
              onChoose={(trait) =>
                setForm({ ...form, traits: toggled(form.traits, trait, !form.traits.includes(trait)) })
              }
            />
          )}
          <Stepper
            label="Rolls to split it over"
            value={split}
            min={1}
            max={SPLIT_LIMIT}
            onChange={(split) => setForm({ ...form, split })}
          />
          {others.length > 0 && <h2 class="heading">Other finds</h2>}
          <div class="rows">
            {others.reverse().map((other) => (
              <Row
                key={other.id}
                title={findsIn(other)[0]?.text}
                detail={`${other.title} · ${other.takenBy ? `taken by ${other.takenBy}` : 'not taken'}`}
                onClick={() => showHoard(other.id)}
              />
            ))}
          </div>
        </div>
      </div>
    </Screen>
  );
}
