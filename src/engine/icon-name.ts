/** A picture from game-icons.net. Write the name whole: the build bundles those it finds in the source. */
export type IconName = `gi:${string}`;
