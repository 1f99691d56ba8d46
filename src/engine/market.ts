/** What the shop needs to know of a steading. The scales count from 0: Dirt, and no defenses. */
export interface Market {
  name: string;
  prosperity: number;
  defenses: number;
  tags: readonly { name: string; argument: string }[];
}
