import type { VNode } from 'preact';
import { LINK_TAGS, STEADING_TAGS, TAG_NAMES } from '../../../content/dungeon-world/steadings/tags';
import type { TagName } from '../../../content/perilous-wilds/fates/steading-tags';
import { edit, NAME_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, Row, Sheet, sheet, TextField, Toggle } from '../../../ui';
import { Steading, SteadingTag } from '../records';
import { addTag, removeTag, steadingName, tagText } from '../rules/steadings';

const handle = sheet('steading-tag');

function add(steading: string, name: TagName): void {
  const hint = STEADING_TAGS[name][1]?.toLowerCase();
  act(addTag, { steading, name, hint }, ({ id }) => (hint ? handle.open(id) : handle.close()));
}

/** `id` is a tag to change, or a steading to add one to. */
export default function TagSheet({ id }: { id: string }): VNode {
  const tag = records.find(SteadingTag, id);
  if (!tag)
    return (
      <Sheet of={handle} title="Add a steading tag">
        {records.find(Steading, id) ? (
          <div class="rows">
            {TAG_NAMES.map((name) => (
              <Row key={name} title={name} detail={STEADING_TAGS[name][0]} onClick={() => add(id, name)} />
            ))}
          </div>
        ) : (
          <p>That tag is no longer here.</p>
        )}
      </Sheet>
    );
  const { steading, name } = tag;
  const [meaning, argumentLabel] = STEADING_TAGS[name];
  const linking = LINK_TAGS.includes(name);
  const others = records.all(Steading).filter((other) => linking && other.id !== steading);
  const setSupplied = (supplied: boolean): void => {
    const text = `${tagText(records, tag)} is ${supplied ? '' : 'not '}met by Trade`;
    act(edit(SteadingTag, id, { supplied }, text));
  };
  // A tag that turns out to be one that the steading has is merged into that one.
  const follow = (saved: { id: string }): void => {
    if (saved.id !== id && handle.value === id) handle.open(saved.id);
  };
  const dock = (
    <>
      <Button look="danger" onClick={() => act(removeTag, id, handle.close)}>
        Remove
      </Button>
      <Button look="main" onClick={handle.close}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet of={handle} title={name} dock={dock}>
      <p>{meaning}</p>
      {others.length > 0 && (
        <Choice
          label="On the map"
          value={tag.link}
          options={others.map((other) => [other.id, steadingName(records, other.id)] as const)}
          onChoose={(link) => act(addTag, { id, steading, name, link }, handle.close)}
        />
      )}
      <TextField
        id={`${id}/argument`}
        label={linking ? 'Not on the map yet' : (argumentLabel ?? 'Detail')}
        placeholder={tag.hint}
        limit={NAME_LIMIT}
        value={tag.argument}
        onCommit={(argument) => act(addTag, { id, steading, name, argument }, follow)}
      />
      {name === 'Need' && (
        <div class="rows">
          <Toggle
            label="Met by Trade"
            detail="No Want, while it has a partner"
            on={!!tag.supplied}
            onChange={setSupplied}
          />
        </div>
      )}
    </Sheet>
  );
}
