import { CustomMove } from '../../../characters';
import type { Records, VaultSection, VaultSource } from '../../../engine';
import { BAND_ORDER, BANDS, linkTo, recordKey } from '../../../engine';
import { Danger, Front } from '../records';
import { castOf } from './cast';
import { doomText } from './dangers';
import { stakeLines } from './fronts';
import { portentLines } from './portents';

function dangerSection(records: Records, danger: Danger): VaultSection {
  const portents = portentLines(records, { front: danger.front, danger: danger.id });
  const facts = [
    ['Type', danger.subtype || 'Undecided'],
    ['Impulse', danger.impulse],
    ['Impending doom', doomText(danger)],
  ] as const;
  return { heading: `Danger: ${danger.name}`, facts, note: danger.notes, list: portents };
}

function moveSection(move: CustomMove): VaultSection {
  const bands = move.ability ? BAND_ORDER.map((band) => [BANDS[band].range, move[band]] as const) : [];
  return {
    heading: `Move: ${move.name}`,
    facts: [
      ['When', move.text || 'Undecided'],
      ['Roll', move.ability && `+${move.ability.toUpperCase()}`],
      ...bands,
    ],
  };
}

export const vaultPages: VaultSource = (records) =>
  records.all(Front).map((front) => {
    const { id, name, type = 'adventure', resolved = false } = front;
    const cast = castOf(records, id).map((person) => linkTo({ key: recordKey(person), name: person.name }));
    return {
      key: recordKey(front),
      folder: 'Fronts',
      title: name,
      properties: { type, resolved },
      sections: [
        { facts: [['Impending doom', front.doom]], note: front.notes },
        { heading: 'Grim portents', list: portentLines(records, { front: id }) },
        ...records.where(Danger, 'front', id).map((danger) => dangerSection(records, danger)),
        { heading: 'Cast', list: cast },
        { heading: 'Stakes', list: stakeLines(records, id) },
        ...records.where(CustomMove, 'front', id).map(moveSection),
      ],
    };
  });
