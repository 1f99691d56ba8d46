import type { VNode } from 'preact';
import { messageOf } from '../../../../engine';
import { Button } from '../../../../ui';
import { relayChosen } from '../../relay';

interface NotLinkedProps {
  /** Without one, both codes were read and the devices did not find each other. */
  error?: unknown;
  /** Only the GM can choose a relay. */
  hosting?: boolean;
}

/** Why a pairing failed, and the other ways to play. */
export function NotLinked({ error, hosting }: NotLinkedProps): VNode {
  return (
    <>
      <div class="card stack" role="alert">
        {error ? (
          <p class="miss">{messageOf(error)}</p>
        ) : (
          <>
            <b class="miss">
              {hosting
                ? 'The devices have not found each other'
                : 'Has the GM scanned it, and still no link?'}
            </b>
            <ul class="link-causes">
              <li>They may be on different Wi-Fi networks, or one has a VPN on.</li>
              <li>Guest Wi-Fi often keeps its devices apart.</li>
              <li>A hotspot on the GM’s own phone may not work. Try another phone’s.</li>
              <li>The camera, or the local network, may be refused in the browser’s settings.</li>
            </ul>
          </>
        )}
      </div>
      <div class="cluster">
        {hosting && !relayChosen.value && <Button to="/link?relay=1">Use a relay</Button>}
        <Button to="/share">Use parcels</Button>
      </div>
      {!hosting && !error && <p class="muted">The GM can also link you through a relay.</p>}
    </>
  );
}
