import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { picturesIn } from '../../../engine';
import { records } from '../../../store';
import { encodePictures } from '../../exchange/pictures';
import { linkedDevices } from '../../link/devices';
import type { Endpoint } from '../../link/side-messages';
import { Displayed, DisplayedPicture, type DisplayState } from '../messages';
import { NOTHING, viewOf } from '../rules/view';
import { displaySubject, tableRolls } from '../state';

/** Sends one display its view whenever that changes, and a picture ahead of the first view that has it. */
function Feed({ id }: { id: string }): null {
  const subject = displaySubject.value;
  const state: DisplayState = {
    view: viewOf(records, subject) ?? NOTHING,
    roll: subject.type === 'nothing' ? undefined : tableRolls.value[0],
  };
  const sending = useRef<{ queue: Promise<void>; picture?: string }>({ queue: Promise.resolve() }).current;
  useLayoutEffect(() => {
    const only = (to: Endpoint): boolean => to.id === id;
    const [picture] = picturesIn(state.view);
    const send = async (): Promise<void> => {
      if (picture && picture.hash !== sending.picture)
        for (const encoded of await encodePictures([picture.hash], Infinity)) {
          DisplayedPicture.send(encoded, only);
          sending.picture = picture.hash;
        }
      Displayed.send(state, only);
    };
    sending.queue = sending.queue.then(send).catch(console.error);
  }, [JSON.stringify(state)]);
  return null;
}

/** A display that comes back gets a new feed, and so everything again. */
export function DisplayFeeds(): VNode[] {
  return linkedDevices.value
    .filter(({ role, state }) => role.type === 'display' && state === 'linked')
    .map(({ id }) => <Feed key={id} id={id} />);
}
