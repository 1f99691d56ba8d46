import type { ComponentType, VNode } from 'preact';
import { capitalised, type Fields } from '../../../engine';
import { act } from '../../../store';
import { Button, Row, Sheet, sheet } from '../../../ui';
import { OwnStarter } from '../records';

/** Patches the starter as it now is, since two fields may commit before a render. */
export function editStarter(
  id: string,
  patch: (now: OwnStarter) => Partial<Fields<OwnStarter>>,
  done?: () => void,
): void {
  act(
    (draft) => ({ text: `Edited ${draft.update(OwnStarter, id, patch(draft.get(OwnStarter, id))).title}` }),
    undefined,
    done,
  );
}

type PartField = 'moves' | 'lists' | 'monsters';

export interface FormProps<T> {
  id: string;
  starter: OwnStarter;
  part: T;
  set: (patch: Partial<T>) => void;
}

interface PartListProps<K extends PartField> {
  starter: OwnStarter;
  field: K;
  noun: string;
  blank: OwnStarter[K][number];
  form: ComponentType<FormProps<OwnStarter[K][number]>>;
}

function nameOf(part: OwnStarter[PartField][number]): string {
  return 'title' in part ? part.title : part.name;
}

/** A starter's moves, lists or monsters: a row each, which opens its form. */
export function PartList<K extends PartField>({
  starter,
  field,
  noun,
  blank,
  form: Form,
}: PartListProps<K>): VNode {
  const handle = sheet(`edit-${noun}`);
  const at = Number(handle.value);
  const parts: readonly OwnStarter[K][number][] = starter[field];
  const part = parts[at];
  const rewrite = (how: (now: readonly object[]) => object[], done?: () => void): void =>
    editStarter(starter.id, (now) => ({ [field]: how(now[field]) }), done);
  return (
    <>
      <h2 class="heading">{capitalised(field)}</h2>
      <div class="rows">
        {parts.map((one, index) => (
          <Row key={index} icon="edit" title={nameOf(one)} onClick={() => handle.open(String(index))} />
        ))}
        <Row
          icon="plus"
          title={`Add a ${noun}`}
          onClick={() =>
            rewrite(
              (now) => [...now, blank],
              () => handle.open(String(parts.length)),
            )
          }
        />
      </div>
      {part && (
        <Sheet
          of={handle}
          title={nameOf(part)}
          dock={
            <Button
              look="danger"
              onClick={() => rewrite((now) => now.filter((_, index) => index !== at), handle.close)}
            >
              Delete this {noun}
            </Button>
          }
        >
          <Form
            id={`${starter.id}/${field}/${at}`}
            starter={starter}
            part={part}
            set={(patch) =>
              rewrite((now) => now.map((one, index) => (index === at ? { ...one, ...patch } : one)))
            }
          />
        </Sheet>
      )}
    </>
  );
}
