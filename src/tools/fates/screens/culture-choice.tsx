import type { VNode } from 'preact';
import { CULTURE_IDS, CULTURES } from '../../../content/perilous-wilds/fates/cultures';
import { editSingleton } from '../../../engine';
import { act, records } from '../../../store';
import { Choice } from '../../../ui';
import { CultureSetting } from '../../tables/records';

export function CultureChoice(): VNode {
  return (
    <Choice
      label="The campaign’s names are"
      options={CULTURE_IDS.map((id) => [id, CULTURES[id].title] as const)}
      value={records.one(CultureSetting).culture}
      onChoose={(culture) =>
        act(editSingleton(CultureSetting, { culture }, `Names are now ${CULTURES[culture].title}`))
      }
    />
  );
}
