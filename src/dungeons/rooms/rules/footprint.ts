/** In map units. */
export const CARD = { width: 56, height: 72 } as const;

export const OWN_ROOM = { width: 52, height: 52 } as const;

export type Footprint = typeof CARD | typeof OWN_ROOM;

export const footprintOf = ({ number }: { number?: number }): Footprint => (number ? OWN_ROOM : CARD);
