import { encounterLinks } from '../../../characters';
import { linkTo, type VaultPage, type VaultSource } from '../../../engine';
import { Depths } from '../records';
import { areaKeyOf, findLines } from './chart';
import { areasOf, listingOf } from './progress';

export const vaultPages: VaultSource = (records) =>
  records.all(Depths).flatMap((dungeon): VaultPage[] => {
    const { title, to } = listingOf(records, dungeon);
    const [overview, ...entries] = areaKeyOf(records, dungeon);
    const areas = areasOf(records, dungeon.id).map((area, at) => ({
      key: `${to}?area=${area.id}`,
      folder: 'Rooms',
      title: area.name,
      properties: { type: 'area', number: at + 1 },
      sections: [
        {
          facts: [['Dungeon', linkTo({ key: to, name: title })] as const],
          text: entries[at]?.text,
          list: findLines(area),
        },
        { heading: 'Notes', note: area.note },
        { heading: 'Encounters', list: encounterLinks(records, area.id) },
        { heading: 'Exits', list: entries[at]?.ways },
      ],
    }));
    const sections = [
      { text: overview?.text, list: overview?.ways },
      { heading: 'Entrance', note: dungeon.entrance },
      { heading: 'Themes', list: overview?.stock },
      { heading: 'Areas', list: areas.map(({ key, title: name }) => linkTo({ key, name })) },
    ];
    return [{ key: to, folder: 'Dungeons', title, properties: { type: 'dungeon' }, sections }, ...areas];
  });
