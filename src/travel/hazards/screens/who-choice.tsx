import type { VNode } from 'preact';
import { creaturesIn, findCreature } from '../../../characters/party/rules/creatures';
import { records } from '../../../store/client';
import { Choice } from '../../../ui/choice';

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
