import type { VNode } from 'preact';
import { CLASSES, OWN_CLASS, type Playbook } from '../../../content/dungeon-world/classes/classes';
import { listed, type Race } from '../../../engine';
import { Icon, Pressable } from '../../../ui';

/** Classes usual for the race come first. The others can be chosen all the same. */
export function ClassChoice({
  race,
  onChoose,
}: {
  race: Race;
  onChoose: (playbook: Playbook) => void;
}): VNode {
  const unusual = ({ races }: Playbook): boolean => !races.includes(race);
  const playbooks = [...CLASSES].sort((a, b) => Number(unusual(a)) - Number(unusual(b)));
  return (
    <div class="levels-classes">
      {[...playbooks, OWN_CLASS].map((playbook) => (
        <Pressable key={playbook.id} class="card levels-class" onClick={() => onChoose(playbook)}>
          <Icon name={playbook.icon} />
          <span>
            <b>{playbook.name}</b>{' '}
            {playbook.id && (
              <small>
                HP {playbook.hp} + Con · d{playbook.damage}
              </small>
            )}
            <span>{playbook.question}</span>
            {unusual(playbook) && <small class="partial">Usually {listed(playbook.races, 'or')}</small>}
          </span>
        </Pressable>
      ))}
    </div>
  );
}
