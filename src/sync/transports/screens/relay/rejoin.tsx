import { useEffect } from 'preact/hooks';
import { showThrown } from '../../../../store';
import { address } from '../../../../ui';
import { relayChosen } from '../../relay/pairing';
import { resumeRelay } from '../../relay/running';

/** Picks the relay up after a reload. */
export default function Rejoin(): null {
  // The GM's second window must not take the relay from the first.
  const isSecondWindow = relayChosen.value && address.value.pathname === '/display';
  useEffect(() => {
    if (!isSecondWindow) resumeRelay().catch(showThrown);
  }, [isSecondWindow]);
  return null;
}
