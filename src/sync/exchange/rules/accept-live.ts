import { type Action, counted, LIVE_TOPIC } from '../../../engine';
import { type Accepted, type AcceptInput, accept } from './accept';

/** More steps than this at once are counted, and not told. */
const STEPS_TOLD = 3;

/** Takes in a parcel from the link. The step reads as those that it brought, and Undo passes over it. */
export const acceptLive: Action<AcceptInput, Accepted> = (draft, input, chance) => {
  const accepted = accept(draft, input, chance);
  const { from, detail, marks } = accepted;
  const { handedIn, received = [] } = marks ?? {};
  const steps = (handedIn?.filter(({ changes }) => changes.length > 0) ?? received)
    // What the other device took from this one is no news here.
    .filter((entry) => entry.text && (entry.topic !== LIVE_TOPIC || entry.handedIn))
    .map(({ text, undoes }) => (undoes ? `Undid: ${text}` : text));
  const told = [...steps, ...(Object(detail).seen ?? [])];
  const text =
    told.length > STEPS_TOLD
      ? `Caught up with ${from}: ${counted(told.length, 'change')}`
      : `${handedIn && told.length > 0 ? `${from}: ` : ''}${told.join('; ')}`;
  return { ...accepted, text, topic: LIVE_TOPIC, marks: { ...marks, fixed: true } };
};
