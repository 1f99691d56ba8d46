import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button';
import type { SheetHandle } from './navigation';
import { Sheet } from './sheet';

interface EditSheetProps {
  of: SheetHandle;
  title: string;
  onRemove: () => void;
  children: ComponentChildren;
}

/** A sheet for one member of a list, with Remove and Done. */
export function EditSheet({ onRemove, ...sheet }: EditSheetProps): VNode {
  const dock = (
    <>
      <Button look="danger" onClick={onRemove}>
        Remove
      </Button>
      <Button look="main" onClick={sheet.of.close}>
        Done
      </Button>
    </>
  );
  return <Sheet {...sheet} dock={dock} />;
}
