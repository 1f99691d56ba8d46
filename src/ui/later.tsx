import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** For what cannot be seen in the first frame: unless wanted `now`, it is drawn once that frame is painted. */
export function Later({ now, children }: { now: boolean; children: ComponentChildren }): ComponentChildren {
  const [due, setDue] = useState(now);
  useEffect(() => setDue(true), []);
  return (now || due) && children;
}
