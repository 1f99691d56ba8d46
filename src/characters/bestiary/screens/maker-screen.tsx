import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { QUESTIONS } from '../../../content/perilous-wilds/bestiary/options';
import { cite } from '../../../engine/books';
import { ARMOR_LIMIT, FOE_HP_LIMIT } from '../../../engine/monsters';
import { listed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Choice } from '../../../ui/choice';
import { MonsterBehaviour } from '../../../ui/monster-form';
import { go, param } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Screen } from '../../../ui/screen';
import { StatBlock } from '../../../ui/stat-block';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { BONUS_LIMIT, Monster, type Recipe } from '../records';
import {
  BLANK,
  choosing,
  chosenIn,
  effectText,
  removeMonster,
  shapeMonster,
  statsFrom,
} from '../rules/maker';
import { ChosenNumber, FightButton, TreasureButton } from './buttons';
import './bestiary.css';

const shown = param('id');

export default function MakerScreen(): VNode {
  // Text is committed as the screen is left, when the address no longer names the monster.
  const held = useRef(shown.value);
  held.current = shown.value ?? held.current;
  const saved = records.find(Monster, held.current);
  const recipe = saved ?? BLANK;
  const monster = statsFrom(recipe);
  const bare = statsFrom({ ...recipe, moreHp: 0, moreArmor: 0 });
  const shape = (patch: Partial<Recipe>): void =>
    act(shapeMonster, { id: held.current, ...patch }, ({ id }) => {
      if (id === held.current) return;
      held.current = id;
      shown.set(id);
    });
  const owed = listed(chosenIn(recipe).flatMap(({ move, quality }) => move ?? quality ?? []));
  return (
    <Screen
      title="Monster Maker"
      back="/monsters"
      class="bestiary-maker"
      menu={
        saved && (
          <Row
            title="Remove from the bestiary"
            onClick={() => act(removeMonster, saved.id, () => go('/monsters', { replace: true }))}
          />
        )
      }
      dock={
        <>
          <TreasureButton monster={monster} recipe={recipe} />
          <FightButton monster={monster} />
        </>
      }
    >
      <StatBlock monster={monster} />
      <div class="stack">
        <div class="cluster">
          <TextField
            id="monster/name"
            label="Name"
            placeholder="Bear-fly"
            value={recipe.name}
            onCommit={(name) => shape({ name })}
          />
          <TextField
            id="monster/attack"
            label="Attack"
            placeholder="Claws"
            value={recipe.attack}
            onCommit={(attack) => shape({ attack })}
          />
        </div>
        {QUESTIONS.map(({ title, single, options }) => (
          <Choice
            key={title}
            label={single ? title : `${title}: all that apply`}
            options={options.map((option) => [option.id, option.label, effectText(option)])}
            value={recipe.options}
            onChoose={(id) =>
              shape({
                options:
                  !single && recipe.options.includes(id)
                    ? recipe.options.filter((other) => other !== id)
                    : choosing(recipe.options, id),
              })
            }
          />
        ))}
        {owed && <small>Give it {owed}.</small>}
        <MonsterBehaviour id="monster" monster={recipe} set={shape} />
        <div class="cluster">
          <Stepper
            label="HP"
            value={monster.hp}
            min={1}
            max={FOE_HP_LIMIT}
            onChange={(hp) => shape({ moreHp: hp - bare.hp })}
          />
          <Stepper
            label="Armor"
            value={monster.armor}
            max={ARMOR_LIMIT}
            onChange={(armor) => shape({ moreArmor: armor - bare.armor })}
          />
        </div>
        <Stepper
          label="Extra damage"
          value={recipe.moreDamage}
          min={-BONUS_LIMIT}
          max={BONUS_LIMIT}
          onChange={(moreDamage) => shape({ moreDamage })}
        />
        <ChosenNumber monster={monster} />
        <small class="muted">{cite({ book: 'wilds', page: 42 })}</small>
      </div>
    </Screen>
  );
}
