import * as v from 'valibot';
import { field } from '../../engine';
import { PICTURE_BYTES } from '../../store';
import { defineSideMessage } from '../link/side-messages';
import { rollSchema, tableRollSchema } from './rules/rolls';
import { viewSchema } from './rules/view';

/** A guest's own roll. It names no player: the host knows whose device sent it. */
export const Rolled = defineSideMessage('rolled', { schema: rollSchema, from: ['player', 'gm'], to: ['gm'] });

/** A roll that the host made or passes on. */
export const RollTold = defineSideMessage('roll-told', {
  schema: tableRollSchema,
  from: ['gm'],
  to: ['player', 'gm'],
});

export const MoveAsked = defineSideMessage('move-asked', {
  schema: v.object({ id: field.ref, name: field.name }),
  from: ['gm'],
  to: ['player'],
});

export const Shown = defineSideMessage('shown', { schema: viewSchema, from: ['gm'], to: ['player'] });

const displaySchema = v.object({ view: viewSchema, roll: v.optional(tableRollSchema) });
export type DisplayState = v.InferOutput<typeof displaySchema>;

export const Displayed = defineSideMessage('displayed', {
  schema: displaySchema,
  from: ['gm'],
  to: ['display'],
});

export const DisplayedPicture = defineSideMessage('displayed-picture', {
  schema: v.object({
    hash: field.ref,
    base64: v.pipe(v.string(), v.maxLength(Math.ceil(PICTURE_BYTES / 3) * 4)),
  }),
  from: ['gm'],
  to: ['display'],
});
