import type { VNode } from 'preact';
import { Mouth } from '../../../characters/party/records';
import { livingIn } from '../../../characters/party/rules/parties';
import { records } from '../../../store/client';
import { Choice } from '../../../ui/choice';

interface WhoProps {
  party: string;
  who: string | undefined;
  onChoose: (who: string | undefined) => void;
}

export function WhoChoice({ party, who = '', onChoose }: WhoProps): VNode {
  const bearers = [...livingIn(records, party), ...records.where(Mouth, 'party', party)];
  return (
    <div class="hazards-who">
      <Choice
        label="Who"
        options={[['', 'Everyone'], ...bearers.map(({ id, name }) => [id, name] as const)]}
        value={who}
        onChoose={(id) => onChoose(id || undefined)}
      />
    </div>
  );
}
