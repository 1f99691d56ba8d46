import type { App } from './app';
import { addCharacter } from './party';

/** Takes a fighter to level 4 with Iron Hide, Merciless and the thief's Trap Expert, and leaves their sheet open. */
export async function dabblingFighter(app: App, atLastChoice = async () => {}) {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  const [{ id }] = await app.stored('character');
  await app.open(`/party/${id}`);
  for (const name of ['Graduate', /^Fighter/, /^Good/, /^CON/, /^Graduate/]) await app.tap(name);
  for (const taps of [[/^Iron Hide/], [/^Merciless/], [/^Multiclass Dabbler/, 'Thief', /^Trap Expert/]]) {
    for (const name of ['Level Up', /^WIS/, ...taps]) await app.tap(name);
    if (taps.length > 1) await atLastChoice();
    await app.tap(/^Level Up.*waives/);
  }
  return id;
}
