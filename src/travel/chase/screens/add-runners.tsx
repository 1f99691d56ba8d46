import type { VNode } from 'preact';
import { activeParty } from '../../../characters';
import { NAME_LIMIT } from '../../../engine';
import { records, showError } from '../../../store';
import { Button, Input, useDraft } from '../../../ui';
import { RUNNER_LIMIT } from '../records';
import { AVERAGE_SPEED, type Entrant, foesAsRunners, runnersFrom, withEntrant } from '../rules/setup';

interface AddRunnersProps {
  entrants: readonly Entrant[];
  onChange: (entrants: readonly Entrant[]) => void;
}

export function AddRunners({ entrants, onChange }: AddRunnersProps): VNode {
  const [name, setName] = useDraft('chase/runner', '');
  const party = activeParty(records);
  const isWaiting = ({ character }: Partial<Entrant>): boolean =>
    !entrants.some((entrant) => entrant.character === character);
  const members = (party ? runnersFrom(records, party.id) : []).filter(isWaiting);
  const waiting = [...members, ...foesAsRunners(records).filter(isWaiting)];
  const enter = (more: Omit<Entrant, 'side'>[]): boolean => {
    const fits = entrants.length + more.length <= RUNNER_LIMIT;
    if (fits) onChange(more.reduce((field, entrant) => withEntrant(records, field, entrant), entrants));
    else showError(`There is room for at most ${RUNNER_LIMIT} runners.`);
    return fits;
  };
  const enterTyped = (): void => {
    if (!name.trim()) showError('Type the runner’s name first.');
    else if (name.length <= NAME_LIMIT && enter([{ name: name.trim(), speed: AVERAGE_SPEED }]))
      setName(undefined);
  };
  return (
    <>
      <div class="field-row chase-add">
        <Input
          hideLabel
          label="Runner’s name"
          placeholder="Wolves, a thief, the watch…"
          value={name}
          onInput={setName}
          onEnter={enterTyped}
        />
        <Button icon="plus" onClick={enterTyped}>
          Add
        </Button>
      </div>
      {waiting.length > 0 && (
        <div class="chase-members">
          {members.length > 1 && (
            <Button icon="gi:three-friends" onClick={() => enter(members)}>
              Whole party
            </Button>
          )}
          {waiting.map((member) => (
            <Button
              key={member.character}
              icon={member.icon}
              label={`Add ${member.name}`}
              onClick={() => enter([member])}
            >
              {member.name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
