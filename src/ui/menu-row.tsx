import type { VNode } from 'preact';
import { menuSheet } from './menu';
import { Row, type RowProps } from './row';

/** A row of a screen's menu that acts or opens a sheet. The menu closes first. */
export function MenuRow({ onClick, ...row }: RowProps & { onClick: () => void }): VNode {
  const choose = (): void => {
    menuSheet.close();
    onClick();
  };
  return <Row {...row} onClick={choose} />;
}
