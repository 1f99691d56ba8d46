import { joinParts, type VaultSource } from '../../../engine';
import { Monster } from '../records';
import { statsFrom } from './maker';

export const vaultPages: VaultSource = (records) =>
  records.all(Monster).map((choices) => {
    const { name, tags, attack, damage, attackTags, hp, armor, qualities, description, instinct, moves } =
      statsFrom(choices);
    return {
      key: `monster:${choices.id}`,
      folder: 'Monsters',
      title: name,
      properties: { type: 'monster', hp, armor, damage },
      sections: [
        {
          facts: [
            ['Tags', tags.join(', ')],
            ['Attack', joinParts(attack, damage, attackTags.join(', '))],
            ['Special qualities', qualities.join('; ')],
            ['Instinct', instinct],
          ],
          note: description,
        },
        { heading: 'Moves', list: moves },
      ],
    };
  });
