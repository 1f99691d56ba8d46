import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { act, records } from '../../../store';
import { Button, go, Mentions, Sheet, StatBlock, sheet } from '../../../ui';
import { addFollowerFromMonster } from '../../followers/rules/roster';
import { bestiaryIn } from '../rules/entries';
import { copyOf } from '../rules/maker';
import { opponentFrom } from '../rules/suggestions';
import { FightButton, FightCountForm, openInMaker, TreasureButton } from './buttons';

const monsterSheet = sheet('monster');

export default function MonsterSheet({ id }: { id: string }): VNode | null {
  const entry = bestiaryIn(records).find((one) => one.id === id);
  if (!entry) return null;
  const { monster, suggested } = opponentFrom(entry.monster);
  return (
    <Sheet of={monsterSheet} title={BOOKS[entry.book]} dock={<FightButton monster={monster} real />}>
      <StatBlock monster={entry.monster}>
        {suggested && (
          <p class="muted">
            The book gives no figures. Our suggestion, from {suggested}: {monster.hp} HP, {monster.armor}{' '}
            armor, {monster.damage} damage.
          </p>
        )}
      </StatBlock>
      <div class="cluster">
        {entry.choices ? (
          <Button to={`/monsters/new?id=${id}`}>Change it</Button>
        ) : (
          <Button onClick={() => openInMaker(copyOf(monster))}>Copy to change</Button>
        )}
        <TreasureButton monster={monster} choices={entry.choices} />
        <Button onClick={() => act(addFollowerFromMonster, monster, (made) => go(`/followers/${made.id}`))}>
          Make it a follower
        </Button>
      </div>
      <FightCountForm monster={monster} />
      <Mentions of={`monster:${id}`} folded />
    </Sheet>
  );
}
