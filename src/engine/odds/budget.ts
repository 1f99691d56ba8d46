import { refuse } from '../refusal';

/** In steps of about one multiplication and addition. */
const WORK_LIMIT = 20_000_000;

export const TOO_LARGE = 'Too large to work out exact odds.';

/** Each stage pays its estimated work before it starts, so a refusal comes at once. */
export class Budget {
  private left = WORK_LIMIT;

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) refuse(TOO_LARGE);
  }
}
