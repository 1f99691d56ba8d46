import type { VNode } from 'preact';
import { NOTATION_LIMIT } from '../../../engine';
import { Button, DieFace, Icon, Input, Pressable } from '../../../ui';
import { notationFault } from './notation-fault';
import { addDie, addModifier, pool, roll, setPool } from './pool';

const SIZES = [4, 6, 8, 10, 12, 20, 100];

export function PoolBuilder(): VNode {
  return (
    <div class="tray-builder">
      <div class="tray-sizes">
        {SIZES.map((sides) => (
          <Pressable everyTap key={sides} label={`d${sides}`} onClick={() => addDie(sides)}>
            <DieFace sides={sides} value={sides} />d{sides}
          </Pressable>
        ))}
        <Pressable onClick={() => setPool('')}>
          <Icon name="close" />
          Clear
        </Pressable>
      </div>
      <div class="tray-notation">
        <Button everyTap onClick={() => addModifier(-1)}>
          −1
        </Button>
        <Input
          label="Roll"
          hideLabel
          literal
          placeholder="2d6+1"
          limit={NOTATION_LIMIT}
          value={pool.value}
          error={notationFault(pool.value)}
          onInput={setPool}
          onEnter={roll}
        />
        <Button everyTap onClick={() => addModifier(1)}>
          +1
        </Button>
      </div>
    </div>
  );
}
