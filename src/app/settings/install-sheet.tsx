import type { VNode } from 'preact';
import { messageOf } from '../../engine';
import { showError } from '../../store';
import { isIos, Sheet, type SheetHandle, sheet } from '../../ui';
import { installOffer } from '../install';

export const installSheet: SheetHandle = sheet('install');

export function install(): void {
  installOffer
    .peek()
    ?.prompt()
    .catch((error: unknown) => showError(`The browser could not install it: ${messageOf(error)}`));
  installOffer.value = undefined;
}

export function InstallSheet(): VNode {
  const ios = (
    <section key="ios" class="card stack">
      <h3>iPhone and iPad</h3>
      <ol class="settings-steps">
        <li>
          In Safari, tap <b>Share</b>, the square with an arrow.
        </li>
        <li>
          Choose <b>Add to Home Screen</b>.
        </li>
        <li>Open Rushlight from its new icon while online, and wait for “Ready offline”.</li>
      </ol>
      <small>
        The installed app does not see what this tab has saved. If you have played here, back up here and
        restore there.
      </small>
    </section>
  );
  const others = (
    <section key="others" class="card stack">
      <h3>Android and computers</h3>
      <p>
        In the browser’s menu, choose <b>Install app</b> or <b>Add to Home screen</b>. If it offers{' '}
        <b>Open in Rushlight</b>, it is installed already.
      </p>
    </section>
  );
  return (
    <Sheet of={installSheet} title="Install Rushlight">
      <p class="settings-aside">
        Installed, it opens from its own icon and fills the screen. On an iPhone or iPad it matters most:
        Safari may erase what a tab has saved after seven days away, and spares an installed app.
      </p>
      {!isSecureContext && (
        <p class="card partial">
          This address is plain HTTP. Install from an HTTPS address, or it will not start offline.
        </p>
      )}
      {isIos() ? ios : [others, ios]}
    </Sheet>
  );
}
