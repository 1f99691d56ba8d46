import type { Head, Step } from '../engine';
import { forgetCopy, reportLost, type UnsavedCopy } from './unsaved';

/** Of the steps that an earlier page left unsaved, those that can still be saved. The rest are reported as lost. */
export function recoverSteps(copies: readonly UnsavedCopy[], head: Head, saved: ReadonlySet<string>): Step[] {
  return copies.flatMap(({ id, text, step }) => {
    // After a restore the device's id is new, and the step belongs to what was replaced.
    if (!saved.has(id) && step?.head.device === head.device) return step;
    if (!saved.has(id)) reportLost(text);
    forgetCopy(head.campaign, id);
    return [];
  });
}
