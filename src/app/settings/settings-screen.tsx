import type { VNode } from 'preact';
import { version } from '../../../package.json';
import { Choice, isIos, isPlayer, Row, role, Screen, Toggle } from '../../ui';
import { keepAwake } from '../keep-awake';
import { theme } from '../theme';
import { BackupSection } from './backup-section';
import { CampaignsSection } from './campaigns-section';
import { DeviceSection } from './device-section';
import { DiceSection } from './dice-section';
import { Section } from './section';
import { useCampaigns } from './use-campaigns';

const THEMES = [
  ['dark', 'Dark'],
  ['light', 'Light'],
  ['device', 'As the device'],
] as const;

export default function SettingsScreen(): VNode {
  const campaigns = useCampaigns();
  const canWake = 'wakeLock' in navigator;
  const whenAwake = isIos()
    ? 'In the installed app it does nothing before iOS 18.4'
    : 'While Rushlight is in view';
  return (
    <Screen title="Settings" back="/">
      <div class="panes">
        <div class="stack">
          <BackupSection campaigns={campaigns} />
          <CampaignsSection campaigns={campaigns} />
        </div>
        <div class="stack">
          <Section title="At the table">
            <Choice
              label="Theme"
              hideLabel
              options={THEMES}
              value={theme.value}
              onChoose={(chosen) => (theme.value = chosen)}
            />
            <div class="rows">
              <Toggle
                label="A player’s device"
                detail="Your villagers, and none of the GM’s tools"
                on={isPlayer.value}
                onChange={(on) => (role.value = on ? 'player' : 'gm')}
              />
              <Toggle
                label="Keep the screen awake"
                detail={canWake ? whenAwake : 'This browser cannot do that here'}
                on={canWake && keepAwake.value}
                disabled={!canWake}
                onChange={(on) => (keepAwake.value = on)}
              />
            </div>
          </Section>
          <DiceSection />
          <DeviceSection />
          <div class="rows">
            <Row
              icon="gi:book-pile"
              title="Credits and licences"
              detail={`Rushlight ${version}`}
              to="/credits"
            />
          </div>
        </div>
      </div>
    </Screen>
  );
}
