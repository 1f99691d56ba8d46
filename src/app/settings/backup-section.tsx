import type { VNode } from 'preact';
import { counted, formatTime } from '../../engine';
import { Button, canShareFiles, isIos, isPlayer, Row, sheet } from '../../ui';
import { backUp, busy, lastBackup, runJob } from './campaign-jobs';
import { RestoreSheet, restoreSheet } from './restore-sheet';
import { Section } from './section';
import { UnusedPictures } from './unused-pictures';
import type { CampaignListing } from './use-campaigns';

export function backupAge(): string {
  const at = lastBackup.value;
  if (!at) return 'No backup from this device yet';
  const days = daysBetween(at, Date.now());
  return `Last backup ${days < 1 ? `today at ${formatTime(at)}` : days === 1 ? 'yesterday' : `${counted(days, 'day')} ago`}`;
}

export function BackupSection({ campaigns }: { campaigns: CampaignListing[] }): VNode {
  return (
    <Section title="Backup">
      <div class="card stack">
        <p>
          <b>{backupAge()}</b>
          <br />
          <small>
            Your campaigns are on this device alone. One file holds them all, with their journals and
            pictures. Keep it somewhere else.
          </small>
        </p>
        <div class="cluster">
          <Button disabled={busy.value} onClick={() => restoreSheet.open()}>
            Restore
          </Button>
          <Button look="main" disabled={busy.value} onClick={() => runJob(backUp)}>
            Back up now
          </Button>
        </div>
      </div>
      {canShareFiles() && !isIos() && (
        <div class="rows">
          <Row
            icon="gi:tied-scroll"
            title="Send a backup"
            detail="To another app or device"
            onClick={() => runJob(() => backUp({ share: true }))}
          />
        </div>
      )}
      <UnusedPictures />
      {!isPlayer.value && (
        <div class="rows">
          <Row
            icon="gi:book-pile"
            title="Export to Obsidian"
            detail="This campaign, as linked Markdown files"
            onClick={() => sheet('vault').open()}
          />
        </div>
      )}
      {restoreSheet.value && <RestoreSheet campaigns={campaigns} />}
    </Section>
  );
}

/** Calendar days from one moment to another, so that last night is one day ago. */
function daysBetween(from: number, to: number): number {
  const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  return Math.round((midnight(to) - midnight(from)) / 86_400_000);
}
