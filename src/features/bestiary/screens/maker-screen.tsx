import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cite } from '../../../engine/books';
import { LINE_LIMIT, NOTE_LIMIT } from '../../../engine/fields';
import { listed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Choice } from '../../../ui/choice';
import { go, param } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Screen } from '../../../ui/screen';
import { StatBlock } from '../../../ui/stat-block';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { ARMOR_LIMIT, FOE_HP_LIMIT } from '../../fight/records';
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
import { QUESTIONS } from '../tables/options';
import { ChosenNumber, FightButton, TreasureButton } from './buttons';
import './bestiary.css';

const shown = param('id');
const linesIn = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);
const faultIn = (text: string): string | undefined =>
  linesIn(text).length > 20 || linesIn(text).some((line) => line.length > LINE_LIMIT)
    ? `At most 20 lines, of ${LINE_LIMIT} characters each.`
    : undefined;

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
  const words = (
    key: 'name' | 'attack' | 'instinct' | 'description',
    label: string,
    placeholder: string,
    limit?: number,
  ): VNode => (
    <TextField
      id={`monster/${key}`}
      {...{ label, placeholder, limit }}
      lines={limit === NOTE_LIMIT ? 2 : undefined}
      value={recipe[key]}
      onCommit={(text) => shape({ [key]: text })}
    />
  );
  const list = (key: 'moves' | 'qualities', label: string, owed: 'move' | 'quality'): VNode => {
    const wanted = listed(chosenIn(recipe).flatMap((option) => option[owed] ?? []));
    return (
      <div>
        <TextField
          id={`monster/${key}`}
          {...{ label, faultIn }}
          placeholder="One on each line"
          lines={3}
          limit={NOTE_LIMIT}
          value={recipe[key].join('\n')}
          onCommit={(text) => shape({ [key]: linesIn(text) })}
        />
        {wanted && <small class="muted">Give it {wanted}.</small>}
      </div>
    );
  };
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
          {words('name', 'Name', 'Bear-fly')}
          {words('attack', 'Attacks with', 'Claws')}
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
        {words('instinct', 'Instinct', 'What does it want?', LINE_LIMIT)}
        {list('moves', 'Moves', 'move')}
        {list('qualities', 'Special qualities', 'quality')}
        {words('description', 'Description', 'What do they see?', NOTE_LIMIT)}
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
