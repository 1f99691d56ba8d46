import type { App } from './app';

/** A steading with only the tags of its size. Its page is left open. */
async function createSteading(app: App, name: string, size: string) {
  await app.open('/?new-steading=1');
  await app.type('Name', name);
  await app.tap(size);
  for (const part of ['Feature', 'Problem'])
    await app.tap('None', app.top.getByRole('group', { name: part }));
  await app.tap(`Make the ${size.toLowerCase()}`);
  await app.control('Add a steading tag').waitFor();
}

/** Pigton, a village with a Militia, and Irongate, a keep with a Guard and a grudge against it. */
export async function createRivalSteadings(app: App) {
  await createSteading(app, 'Pigton', 'Village');
  await createSteading(app, 'Irongate', 'Keep');
  await app.tap('Add a steading tag');
  await app.tap(/^Enmity/);
  await app.tap('Pigton');
  await app.control('Visit Pigton').waitFor();
}
