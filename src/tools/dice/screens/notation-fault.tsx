import type { VNode } from 'preact';
import { NotationError } from '../../../engine';
import { parseForAnyone } from '../rules/abilities';
import './notation-fault.css';

const CONTEXT = 10;

/** What is wrong with a roll, under its text with the place marked; nothing if it is valid or blank. */
export function notationFault(text: string): VNode | undefined {
  try {
    if (text.trim()) parseForAnyone(text);
    return undefined;
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const before = [...text.slice(0, error.at)];
    const [sign = ' ', ...after] = text.slice(error.at);
    return (
      <>
        <span class="dice-fault" aria-hidden="true">
          {before.length > CONTEXT && '…'}
          {before.slice(-CONTEXT).join('')}
          <mark>{sign}</mark>
          {after.slice(0, CONTEXT / 2).join('')}
          {after.length > CONTEXT / 2 && '…'}
        </span>
        <span class="unseen">At character {before.length + 1}: </span>
        {error.message}
      </>
    );
  }
}
