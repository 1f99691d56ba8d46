import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cite } from '../../../content/books';
import { QUESTIONS } from '../../../content/perilous-wilds/bestiary/options';
import { ARMOR_LIMIT, FOE_HP_LIMIT, listed, type MonsterStats } from '../../../engine';
import { act, records } from '../../../store';
import {
  Choice,
  go,
  MonsterBehaviourFields,
  MonsterCombatFields,
  param,
  Row,
  Screen,
  StatBlock,
  Stepper,
  TextField,
} from '../../../ui';
import { BONUS_LIMIT, Monster, type MonsterChoices } from '../records';
import {
  chosenOptions,
  copyOf,
  DEFAULT_CHOICES,
  effectText,
  removeMonster,
  saveMonster,
  statsFrom,
  withOption,
} from '../rules/maker';
import { FightButton, FightCountForm, TreasureButton } from './buttons';
import './bestiary.css';

const idParam = param('id');

export default function MakerScreen(): VNode {
  // Text is committed as the screen is left, when the address no longer names the monster.
  const monsterId = useRef(idParam.value);
  monsterId.current = idParam.value ?? monsterId.current;
  const saved = records.find(Monster, monsterId.current);
  const choices = saved ?? DEFAULT_CHOICES;
  const monster = statsFrom(choices);
  const unadjusted = statsFrom({ ...choices, moreHp: 0, moreArmor: 0 });
  const change = (patch: Partial<MonsterChoices>): void =>
    act(saveMonster, { id: monsterId.current, ...patch }, ({ id }) => {
      if (id === monsterId.current) return;
      monsterId.current = id;
      idParam.set(id);
    });
  const changeCopy = (patch: Partial<MonsterStats>): void =>
    change(copyOf({ ...statsFrom(records.find(Monster, monsterId.current) ?? choices), ...patch }));
  const textField = (key: 'name' | 'attack', label: string, placeholder: string): VNode => (
    <TextField
      id={`monster/${key}`}
      label={label}
      placeholder={placeholder}
      value={choices[key]}
      onCommit={(text) => change({ [key]: text })}
    />
  );
  const toWrite = listed(chosenOptions(choices).flatMap(({ move, quality }) => move ?? quality ?? []));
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
          <TreasureButton monster={monster} choices={choices} />
          <FightButton monster={monster} />
        </>
      }
    >
      <StatBlock monster={monster} />
      {choices.figures ? (
        <div class="stack">
          <MonsterCombatFields id="monster" monster={monster} set={changeCopy} />
          <MonsterBehaviourFields id="monster" monster={choices} set={change} />
          <FightCountForm monster={monster} />
        </div>
      ) : (
        <div class="stack">
          <div class="cluster">
            {textField('name', 'Name', 'Bear-fly')}
            {textField('attack', 'Attack', 'Claws')}
          </div>
          {QUESTIONS.map(({ title, single, options }) => (
            <Choice
              key={title}
              label={single ? title : `${title}: all that apply`}
              options={options.map((option) => [option.id, option.label, effectText(option)])}
              value={choices.options}
              onChoose={(id) =>
                change({
                  options:
                    !single && choices.options.includes(id)
                      ? choices.options.filter((other) => other !== id)
                      : withOption(choices.options, id),
                })
              }
            />
          ))}
          {toWrite && <small>Give it {toWrite}.</small>}
          <MonsterBehaviourFields id="monster" monster={choices} set={change} />
          <div class="cluster">
            <Stepper
              label="HP"
              value={monster.hp}
              min={1}
              max={FOE_HP_LIMIT}
              onChange={(hp) => change({ moreHp: hp - unadjusted.hp })}
            />
            <Stepper
              label="Armor"
              value={monster.armor}
              max={ARMOR_LIMIT}
              onChange={(armor) => change({ moreArmor: armor - unadjusted.armor })}
            />
          </div>
          <Stepper
            label="Extra damage"
            value={choices.moreDamage}
            min={-BONUS_LIMIT}
            max={BONUS_LIMIT}
            onChange={(moreDamage) => change({ moreDamage })}
          />
          <FightCountForm monster={monster} />
          <small class="muted">{cite({ book: 'wilds', page: 42 })}</small>
        </div>
      )}
    </Screen>
  );
}
