import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { CLASSES } from '../../../content/dungeon-world/classes/classes';
import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { act, records } from '../../../store';
import { DeviceOwner } from '../../../tools';
import { Button, go, isPlayer, param, Row, Screen, Toggle, useDraft } from '../../../ui';
import { companionNames } from '../../bonds/rules/bonds';
import { playbookOf } from '../../compendium/rules/character-moves';
import { Character } from '../../party/records';
import { activeParty } from '../../party/rules/parties';
import { type CharacterPlan, createCharacter } from '../rules/create';
import { OPEN_OUTFIT, type Outfit, outfitCharacter } from '../rules/outfit';
import { chooserOf } from '../rules/picks';
import { IdentityForm } from './identity-form';
import { BondsForm, ChoicesForm, GearForm, LooksForm } from './outfit-form';
import './creation.css';

const graduateId = param('graduate');
const OPEN_PLAN: CharacterPlan = { ...OPEN_OUTFIT, playbook: '', player: '' };
const ROLLS_THE_REST = 'Rolls whatever is left open';

export default function CreationScreen(): VNode {
  const graduate = records.find(Character, graduateId.value);
  return graduate ? <GraduateScreen character={graduate} /> : <NewCharacterScreen />;
}

function NewCharacterScreen(): VNode {
  const [plan, setPlan] = useDraft('new-character', OPEN_PLAN);
  const playbook = CLASSES.find(({ id }) => id === plan.playbook);
  const restart = (id: string): void =>
    setPlan({ ...OPEN_PLAN, name: plan.name, player: plan.player, playbook: id });
  if (!playbook) {
    return (
      <Screen key="class" title="New character" back="/party">
        <p class="muted">Pick a class, to start at level 1.</p>
        <div class="grid">
          {CLASSES.map(({ id, icon, name, hp, damage, races }) => (
            <Row
              key={id}
              class="feature"
              icon={icon}
              title={name}
              detail={`HP ${hp} + Con · d${damage} · ${races.join(', ')}`}
              onClick={() => restart(id)}
            />
          ))}
        </div>
      </Screen>
    );
  }
  const onChange = (patch: Partial<CharacterPlan>): void => setPlan({ ...plan, ...patch });
  const form = { playbook: playbook.id, outfit: plan, onChange };
  const moves = classMoves(playbook.id, plan.race ? [plan.race] : []).map(({ id }) => id);
  const player = isPlayer.value ? (records.one(DeviceOwner).player ?? '') : plan.player;
  const create = (): void =>
    act(createCharacter, { ...plan, player }, ({ id }) => {
      setPlan(undefined);
      go(`/party/${id}`, { replace: true });
    });
  return (
    <Screen
      key="rest"
      title="New character"
      back="/party"
      button={{ text: 'Create', hint: ROLLS_THE_REST, onClick: create }}
    >
      <div class="panes">
        <div class="stack">
          <div class="rows">
            <Row icon={playbook.icon} title={`${playbook.name} 1`} detail={`d${playbook.damage} damage`}>
              <Button look="quiet" label="Change class" onClick={() => restart('')}>
                Change
              </Button>
            </Row>
          </div>
          <IdentityForm playbook={playbook} plan={plan} onChange={onChange} />
          <LooksForm {...form} />
        </div>
        <div class="stack">
          <ChoicesForm {...form} known={{ moves, picks: {} }} />
          <GearForm {...form} />
          <BondsForm {...form} names={companionNames(records, activeParty(records)?.id ?? '')} />
          <small>
            {BOOKS.dw}, {playbook.name}. The order of the stats is our suggestion.
          </small>
        </div>
      </div>
    </Screen>
  );
}

function GraduateScreen({ character: { id, name, party } }: { character: Character }): VNode {
  const [outfit, setOutfit] = useDraft(`outfit/${id}`, OPEN_OUTFIT);
  const onChange = (patch: Partial<Outfit>): void => setOutfit({ ...outfit, ...patch });
  const form = { playbook: playbookOf(records, id), outfit, onChange };
  const finish = (): void =>
    act(outfitCharacter, { ...outfit, id }, () => {
      setOutfit(undefined);
      go(`/party/${id}`, { replace: true });
    });
  return (
    <Screen
      title={name}
      back={`/party/${id}`}
      button={{ text: 'Finish', hint: ROLLS_THE_REST, onClick: finish }}
    >
      <div class="panes">
        <div class="stack">
          <ChoicesForm {...form} known={chooserOf(records, id)} />
          <LooksForm {...form} />
        </div>
        <div class="stack">
          <div class="rows">
            <Toggle
              label="Take the starting gear"
              detail="What they carry is kept either way"
              on={!outfit.skipGear}
              onChange={(on) => onChange({ skipGear: !on })}
            />
          </div>
          {!outfit.skipGear && <GearForm {...form} />}
          <BondsForm {...form} names={companionNames(records, party, id)} />
          <small>{BOOKS.dw}</small>
        </div>
      </div>
    </Screen>
  );
}
