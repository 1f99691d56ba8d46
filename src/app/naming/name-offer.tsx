import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Campaign } from '../../engine';
import { act, DEFAULT_CAMPAIGN_NAME, records, store } from '../../store';
import { IconButton, Row } from '../../ui';
import { renameCampaign, rolledCampaignName } from './rules';

/** Proposes a name, once a campaign has a party and until it has a name. */
export default function NameOffer(): VNode | null {
  const [rolls, setRolls] = useState(0);
  if (records.one(Campaign).name !== DEFAULT_CAMPAIGN_NAME) return null;
  const name = rolledCampaignName(`${store.campaign.value}/${rolls}`);
  return (
    <Row
      class="rows"
      title={`Call it ${name}?`}
      detail="Tap to name this campaign"
      onClick={() => act(renameCampaign(name))}
    >
      <IconButton
        icon="again"
        caption="Another"
        label="Propose another name"
        onClick={() => setRolls(rolls + 1)}
      />
      <IconButton icon="edit" caption="Type" label="Type a name" to="/settings?rename=1" />
    </Row>
  );
}
