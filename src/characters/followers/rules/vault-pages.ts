import { joinParts, type VaultSource } from '../../../engine';
import { Follower, Item } from '../../party/records';
import { gearName } from '../../party/rules/gear';
import { asMonster } from './roster';

export const vaultPages: VaultSource = (records) =>
  records.all(Follower).map((follower) => {
    const { id, quality, loyalty, hp, maxHp, coins } = follower;
    const { armor, damage } = asMonster(follower);
    return {
      key: `/followers/${id}`,
      folder: 'Followers',
      title: follower.name,
      properties: { type: 'follower', quality, loyalty, hp, 'max-hp': maxHp, armor, coins },
      sections: [
        {
          facts: [
            ['Tags', follower.tags.join(', ')],
            ['Instinct', follower.instinct],
            ['Cost', follower.cost],
            ['Attack', joinParts(follower.attack, damage, follower.attackTags.join(', '))],
            ['Special qualities', follower.qualities.join('; ')],
          ],
        },
        { heading: 'Moves', list: follower.moves },
        { heading: 'Gear', list: records.where(Item, 'owner', id).map(gearName) },
        { heading: 'Notes', note: follower.description },
      ],
    };
  });
