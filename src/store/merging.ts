// The actions that run the merge. A start needs none of them, so they load with the kinds.

export { redoEntry, undoEntry } from '../engine';
export { remake } from './rebase';
