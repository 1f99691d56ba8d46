import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import type { Playbook } from '../../../content/dungeon-world/classes/classes';
import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { act, records } from '../../../store';
import { Button, Choice, ChoiceGroup, Input, Row, Sheet, Stepper, useDraft } from '../../../ui';
import type { Character } from '../../party/records';
import { hasXpToAdvance, type RaisableAbility } from '../rules/advance';
import { classStats, graduate, graduatesIn } from '../rules/graduate';
import { ClassChoice } from './class-choice';
import { costText, levelSheet, ScoreChoice } from './level-controls';

interface Plan {
  playbook?: Playbook;
  alignment?: string;
  raise?: RaisableAbility;
}

export function GraduationSheet({ character }: { character: Character }): VNode {
  const { id, name, race } = character;
  const [plan, setPlan] = useDraft<Plan>(`graduation/${id}`, {});
  const { playbook, alignment = '', raise } = plan;
  const title = `${name} graduates`;
  if (!playbook) {
    const graduates = graduatesIn(records, character.party);
    return (
      <Sheet key="class" of={levelSheet} title={title} wide>
        {graduates.length > 1 && hasXpToAdvance(character) && (
          <div class="levels-who">
            <Choice
              label="Who"
              hideLabel
              options={graduates.map((one) => [one.id, one.name] as const)}
              value={id}
              onChoose={levelSheet.open}
            />
          </div>
        )}
        <p class="muted">The adventure is over, and this {race} lived. A yes makes a class a good fit.</p>
        <ClassChoice
          race={race}
          onChoose={(chosen) =>
            setPlan({ raise, playbook: chosen.id ? chosen : { ...chosen, name: character.occupation } })
          }
        />
        <small>
          Questions from {BOOKS.funnel}, classes from {BOOKS.dw}
        </small>
      </Sheet>
    );
  }
  const { maxHp, load, damage } = classStats(character, playbook, raise);
  const finish = (): void =>
    act(graduate, { id, playbook, alignment, raise, waive: !hasXpToAdvance(character) }, () => {
      levelSheet.close();
      setPlan(undefined);
    });
  return (
    <Sheet
      key="rest"
      of={levelSheet}
      title={title}
      wide
      button={{ text: 'Graduate', hint: costText(character), onClick: finish }}
    >
      <div class="panes">
        <div class="stack">
          <div class="rows">
            <Row
              icon={playbook.icon}
              title={`${playbook.name} 1`}
              detail={`${maxHp} HP · Load ${load} · d${damage} damage`}
            >
              <Button look="quiet" label="Change class" onClick={() => setPlan({ raise })}>
                Change
              </Button>
            </Row>
          </div>
          {!playbook.id && (
            <OwnClass
              playbook={playbook}
              onChange={(patch) => setPlan({ ...plan, playbook: { ...playbook, ...patch } })}
            />
          )}
          <ChoiceGroup label="Alignment">
            {Object.entries(playbook.alignments).map(([option, creed]) => (
              <Button
                key={option}
                class={creed && 'levels-creed'}
                hint={creed}
                pressed={option === alignment}
                onClick={() => setPlan({ ...plan, alignment: option })}
              >
                {option}
              </Button>
            ))}
          </ChoiceGroup>
          <ScoreChoice
            character={character}
            value={raise}
            onChoose={(ability) => setPlan({ ...plan, raise: ability })}
          />
        </div>
        <div class="stack">
          <small>
            Gear, bond and villager moves are kept.
            {playbook.id && ' Their sheet then offers the class’s gear, choices and bonds.'}
          </small>
          {playbook.id && (
            <div class="rows">
              {classMoves(playbook.id, [race]).map((move) => (
                <Row key={move.id} title={move.name} detail={move.text} />
              ))}
            </div>
          )}
        </div>
      </div>
    </Sheet>
  );
}

function OwnClass({
  playbook,
  onChange,
}: {
  playbook: Playbook;
  onChange: (patch: Partial<Playbook>) => void;
}): VNode {
  return (
    <>
      <Input label="Class name" value={playbook.name} onInput={(name) => onChange({ name })} />
      <div class="cluster levels-bases">
        <Stepper label="Base HP" value={playbook.hp} max={99} onChange={(hp) => onChange({ hp })} />
        <Stepper label="Base Load" value={playbook.load} max={90} onChange={(load) => onChange({ load })} />
      </div>
      <Choice
        label="Damage die"
        options={[4, 6, 8, 10, 12].map((sides) => [sides, `d${sides}`] as const)}
        value={playbook.damage}
        onChoose={(damage) => onChange({ damage })}
      />
    </>
  );
}
