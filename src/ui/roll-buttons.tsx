import type { VNode } from 'preact';
import { realByDefault, withDice } from '../store';
import { Button, type ButtonProps } from './button';

interface RollButtonsProps extends Omit<ButtonProps, 'onClick' | 'to'> {
  onRoll: () => void;
  /** In place of "I rolled…". */
  realDiceLabel?: string;
}

/** A main button that rolls, with the other way of rolling beside it. */
export function RollButtons({ onRoll, realDiceLabel = 'I rolled…', ...main }: RollButtonsProps): VNode {
  const [usual, other] = realByDefault.value ? (['real', 'app'] as const) : (['app', 'real'] as const);
  return (
    <>
      <Button class="aside" disabled={main.disabled} onClick={() => withDice(other, onRoll)}>
        {other === 'real' ? realDiceLabel : 'Do it for me'}
      </Button>
      <Button look="main" {...main} onClick={() => withDice(usual, onRoll)} />
    </>
  );
}
