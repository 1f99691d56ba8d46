import type { VNode } from 'preact';
import { CASTING } from '../../../content/dungeon-world/spells/casting';
import { records } from '../../../store';
import { Button, sheet } from '../../../ui';
import { castersOf } from '../rules/casters';

/** In camp, for a character who casts. */
export default function PrepareButtons({ id }: { id: string }): VNode {
  return (
    <>
      {castersOf(records, id).map((caster) => (
        <Button
          key={caster.class}
          hint={caster.name}
          onClick={() => sheet('prepare').open(`${caster.class}@${id}`)}
        >
          {CASTING[caster.class].prepareName}
        </Button>
      ))}
    </>
  );
}
