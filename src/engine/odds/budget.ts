import { refuse } from '../refusal';

/** In steps of about one multiplication and addition. */
const WORK_LIMIT = 20_000_000;

export const TOO_LARGE = 'Too large to work out exact odds.';

/** Each stage subtracts its estimated work before it starts, so too large a job is refused at once. */
export class Budget {
  private left = WORK_LIMIT;

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) refuse(TOO_LARGE);
  }
}
