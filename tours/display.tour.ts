import { tour } from './tour';

// With a GM, it needs a second window: `tests/e2e/display.spec.ts` has that.
tour('display', async (app, snap) => {
  await app.open('/display');
  await snap('display');
});
