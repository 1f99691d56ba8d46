import { useEffect } from 'preact/hooks';
import { go } from '../../../ui';

/** Older versions showed the fight at any address with `?fight=`. */
export default function FightRedirect(): null {
  useEffect(() => go('/fight', { replace: true }), []);
  return null;
}
