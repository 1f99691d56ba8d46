import { counted, type Draft, listed, type Records, refuse, sum } from '../../../engine';
import { getCreature } from './creatures';
import { addCoins } from './giving';
import { livingCharactersIn } from './parties';

export function pooledCoins(records: Records, party: string): number {
  return sum(livingCharactersIn(records, party).map(({ coins }) => coins));
}

/** If `pooled`, the other characters make up what is lacking, richest first. Returns a sentence about any who did. */
export function pay(
  draft: Draft,
  { id, coins, pooled }: { id: string; coins: number; pooled?: boolean },
): string | undefined {
  if (coins < 0) refuse('A price cannot be less than 0.');
  const payer = getCreature(draft, id);
  const helpers = pooled ? livingCharactersIn(draft, payer.party).filter((other) => other.id !== id) : [];
  const purses = [payer, ...helpers.sort((a, b) => b.coins - a.coins)];
  const held = sum(purses.map((purse) => purse.coins));
  if (coins > held)
    refuse(`That costs ${counted(coins, 'coin')}, and ${pooled ? 'the party' : payer.name} has ${held}.`);
  const help: string[] = [];
  let owed = coins;
  for (const purse of purses) {
    const share = Math.min(owed, purse.coins);
    if (share === 0) continue;
    addCoins(draft, purse.id, -share);
    owed -= share;
    if (purse !== payer) help.push(`${purse.name} put in ${share}`);
  }
  return help.length > 0 ? listed(help) : undefined;
}
