import { useEffect, useState } from 'preact/hooks';
import { Clash } from '../../../engine';
import { records, showThrown, store } from '../../../store';
import { type ClashQuestion, waitingClashes } from '../rules/clashes';

/** The clashes that wait, or undefined until the kinds that word them have loaded. */
export function useClashes(): ClashQuestion[] | undefined {
  const [loaded, setLoaded] = useState(false);
  const any = records.where(Clash, 'settled', false).length > 0;
  useEffect(() => {
    if (any) records.loadKinds().then(() => setLoaded(true), showThrown);
  }, [any]);
  if (!any) return [];
  return loaded ? waitingClashes(records, store.head.device) : undefined;
}
