import type { VNode } from 'preact';
import { act, records } from '../../../../store';
import { menuSheet, Row } from '../../../../ui';
import { Dungeon } from '../../records';
import { switchStyle } from '../../rules/style';

export function StyleRow({ id }: { id: string }): VNode {
  const title = records.find(Dungeon, id)?.inked ? 'Show as cards' : 'Show in ink';
  return (
    <Row icon="gi:quill-ink" title={title} onClick={() => act(switchStyle, id, () => menuSheet.close())} />
  );
}
