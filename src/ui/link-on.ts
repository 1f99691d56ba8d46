import type { Signal } from '@preact/signals';
import { localSignal } from '../store';

/** Whether this device has been paired, and has not ended the link since. It outlasts a reload. */
export const linkOn: Signal<boolean> = localSignal('link-on', false);
