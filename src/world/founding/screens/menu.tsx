import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { menuSheet, Row } from '../../../ui';
import { closeGuide, goToStep, guideOf } from '../rules/guide';
import { hasNoRegions, rollWorld } from '../rules/starting-world';

export default function FoundingMenu({ id: map }: { id: string }): VNode {
  return (
    <>
      {guideOf(records, map) ? (
        <Row icon="close" title="Stop the guide" onClick={() => act(closeGuide, map, menuSheet.close)} />
      ) : (
        <Row
          icon="gi:quill-ink"
          title="Draw the map together"
          detail="Pass the phone, step by step"
          onClick={() => act(goToStep, { map, step: 0 }, menuSheet.close)}
        />
      )}
      {!map && hasNoRegions(records) && (
        <Row
          icon="gi:rolling-dices"
          title="Roll a starting world"
          onClick={() => act(rollWorld, tablesIn(records), menuSheet.close)}
        />
      )}
      <Row icon="gi:village" title="Home village" to="/world/village" />
    </>
  );
}
