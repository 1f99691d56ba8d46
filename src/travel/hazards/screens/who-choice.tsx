import type { VNode } from 'preact';
import { creaturesIn, findCreature } from '../../../characters';
import { records } from '../../../store';
import { Choice } from '../../../ui';

interface WhoProps {
  party: string;
  who: string | undefined;
  onChoose: (who: string | undefined) => void;
}

export function WhoChoice({ party, who, onChoose }: WhoProps): VNode {
  const bearers = creaturesIn(records, party);
  return (
    <div class="hazards-who">
      <Choice
        label="Who"
        options={[['', 'Everyone'], ...bearers.map(({ id, name }) => [id, name] as const)]}
        value={findCreature(records, who)?.id ?? ''}
        onChoose={(id) => onChoose(id || undefined)}
      />
    </div>
  );
}
