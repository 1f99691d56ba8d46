import { useEffect, useState } from 'preact/hooks';
import type { Pairing } from '../../direct/pairing';

interface PairingState {
  pairing?: Pairing;
  error?: unknown;
}

/** Runs a pairing for as long as the component is drawn. */
export function usePairing(start: () => Promise<Pairing>, onJoined: () => void): PairingState {
  const [state, setState] = useState<PairingState>({});
  useEffect(() => {
    const starting = start();
    starting
      .then((pairing) => {
        setState({ pairing });
        return pairing.joined;
      })
      .then(onJoined, (error: unknown) => setState({ error }));
    return () => {
      starting.then(({ cancel }) => cancel()).catch(() => {});
    };
  }, []);
  return state;
}

/** True once `counting` has been true for this long. */
export function useOverdue(counting: boolean, milliseconds: number): boolean {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!counting) return;
    const timer = setTimeout(() => setOverdue(true), milliseconds);
    return () => clearTimeout(timer);
  }, [counting]);
  return overdue;
}
