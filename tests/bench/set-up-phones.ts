import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach } from 'vitest';
import { Site } from '../support/site';
import { Phone } from './phone';

/** A temporary folder and a way to launch phones. Both are cleaned up after the calling file's tests. */
export function setUpPhones() {
  const folder = mkdtempSync(join(tmpdir(), 'rushlight-bench-'));
  const phones: Phone[] = [];
  afterEach(async () => {
    for (const phone of phones) await phone.closeTab();
  });
  afterAll(async () => {
    for (const phone of phones) await phone.context.close();
    rmSync(folder, { recursive: true, force: true });
  });

  /** A phone that has a build in its cache and no server, with a backup restored if one is given. */
  async function offlinePhone(build: string, backup?: string) {
    const site = await new Site('/', build).start();
    const phone = await Phone.launch(mkdtempSync(join(folder, 'profile-')), site.url);
    phones.push(phone);
    await phone.install();
    await site.stop();
    if (backup) await phone.restore(backup, { slowed: false });
    await phone.closeTab();
    return phone;
  }
  return { folder, offlinePhone };
}
