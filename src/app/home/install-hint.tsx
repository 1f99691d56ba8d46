import type { VNode } from 'preact';
import { localSignal } from '../../store';
import { IconButton, isInstalled, isIos, Row } from '../../ui';

const dismissed = localSignal('install-hint-dismissed', false);

/** Safari erases what a tab has saved after a week away, and spares an installed app. */
export function InstallHint(): VNode | null {
  if (dismissed.value || !isIos() || isInstalled()) return null;
  return (
    <Row class="rows" title="Install to keep your campaign" to="/settings?install=1">
      <IconButton icon="close" label="Dismiss the hint" onClick={() => (dismissed.value = true)} />
    </Row>
  );
}
