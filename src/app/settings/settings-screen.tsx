import type { VNode } from 'preact';
import { Choice } from '../../ui/choice';
import { Screen } from '../../ui/screen';
import { theme } from '../theme';

export default function SettingsScreen(): VNode {
  return (
    <Screen title="Settings">
      <Choice
        label="Theme"
        options={[
          ['dark', 'Dark'],
          ['light', 'Light'],
          ['device', 'As the device'],
        ]}
        value={theme.value}
        onChoose={(chosen) => (theme.value = chosen)}
      />
    </Screen>
  );
}
