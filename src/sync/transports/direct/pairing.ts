import { refuse } from '../../../engine';
import { join } from '../../link/guest';
import { admit } from '../../link/host';
import type { Endpoint } from '../../link/side-messages';
import { type LinkCode, writeCode } from '../link-code';
import { connect } from './connection';
import { type Description, packDescription, unpackDescription } from './description';

/** A code that is on show, and the link that may come of it. */
export interface Pairing {
  code: string;
  joined: Promise<void>;
  cancel(): void;
  /** If the code needs a reply. A refused one changes nothing, and the right one can still follow. */
  takeReply?(reply: LinkCode): Promise<void>;
}

const TAG_BYTES = 4;

/** A reply starts with this, to say which offer it answers. */
const tagOf = (offer: Description): Uint8Array => offer.fingerprint.subarray(0, TAG_BYTES);

/** On the GM's device. The code says nothing of the guest's role, so no reply can change it. */
export async function inviteDirectly(guest: Endpoint): Promise<Pairing> {
  const { local, opened, takeAnswer, cancel } = await connect();
  return {
    code: writeCode('offer', packDescription(local)),
    joined: opened.then((channel) => {
      try {
        admit(guest, channel);
      } catch (error) {
        channel.close();
        throw error;
      }
    }),
    cancel,
    async takeReply({ kind, bytes }) {
      if (kind !== 'answer') refuse('That is a GM’s code. Read the reply that the other device shows.');
      const answer = unpackDescription(bytes.subarray(TAG_BYTES));
      if (tagOf(local).some((byte, at) => byte !== bytes[at]))
        refuse('That reply is to an older code, or to another GM’s. Have them scan this one.');
      await takeAnswer(answer);
    },
  };
}

/** On the device that scanned the GM's code. */
export async function replyTo(bytes: Uint8Array): Promise<Pairing> {
  const offer = unpackDescription(bytes);
  const { local, opened, cancel } = await connect(offer);
  return {
    code: writeCode('answer', Uint8Array.of(...tagOf(offer), ...packDescription(local))),
    joined: opened.then(join),
    cancel,
  };
}
