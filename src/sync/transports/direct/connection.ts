import { refuse } from '../../../engine';
import type { Channel } from '../../link/channel';
import { refuseDamagedCode } from '../link-code';
import { returnCamera, takeCamera } from '../screens/camera-stream';
import { channelOver } from './data-channel';
import { candidateLines, type Description, fromSdp, toSdp } from './description';

/** With no network, a browser may never say that it has found all its addresses. */
const GATHER_MS = 3000;
const RETRY_MS = 2000;

/** This device has no address to put in a code. */
class NoNetwork extends Error {
  override message =
    'This device is on no network. Join the table’s Wi-Fi or a hotspot, and allow the camera.';
}

/** One end of a direct link. */
export interface Connection {
  local: Description;
  opened: Promise<Channel>;
  /** For the end that made the offer. */
  takeAnswer(answer: Description): Promise<void>;
  /** Does nothing once it has opened, as the link then owns it. */
  cancel(): void;
}

/** A failed connection comes back when it is given the same addresses anew, with no second scan. */
function keepTrying(connection: RTCPeerConnection, remote: Description): void {
  let round = 0;
  const timer = setInterval(() => {
    if (connection.signalingState === 'closed') return clearInterval(timer);
    if (!['disconnected', 'failed'].includes(connection.connectionState)) return;
    for (const candidate of candidateLines(remote, ++round))
      connection.addIceCandidate({ candidate, sdpMid: '0' }).catch(() => {});
  }, RETRY_MS);
}

async function setRemote(
  connection: RTCPeerConnection,
  type: 'offer' | 'answer',
  remote: Description,
): Promise<void> {
  await connection.setRemoteDescription({ type, sdp: toSdp(remote, type) }).catch(refuseDamagedCode);
  keepTrying(connection, remote);
}

/** The local description is only read: browsers are withdrawing edits to it. */
async function gather(connection: RTCPeerConnection): Promise<Description> {
  const gathered = new Promise<void>((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve();
    setTimeout(resolve, GATHER_MS);
  });
  await connection.setLocalDescription();
  await gathered;
  const local = fromSdp(connection.localDescription?.sdp ?? '');
  if (local.candidates.length === 0) throw new NoNetwork();
  return local;
}

/** Makes an offer, or answers the given one. It uses no server, so it reaches only the local network. */
export async function connect(offer?: Description): Promise<Connection> {
  if (!window.RTCPeerConnection) refuse('This browser has WebRTC turned off, so it cannot link directly.');
  // A browser tells a page the real addresses only while it may use the camera. Without, a hidden name may do.
  const camera = await takeCamera().catch(() => undefined);
  const connection = new RTCPeerConnection({ iceServers: [] });
  const data = connection.createDataChannel('link', { negotiated: true, id: 0 });
  const opened = new Promise<Channel>((resolve) => {
    data.onopen = () => resolve(channelOver(connection, data));
  });
  try {
    if (offer) await setRemote(connection, 'offer', offer);
    return {
      local: await gather(connection),
      opened,
      takeAnswer: (answer) => setRemote(connection, 'answer', answer),
      cancel: () => data.readyState === 'connecting' && connection.close(),
    };
  } catch (error) {
    connection.close();
    throw error;
  } finally {
    if (camera) returnCamera(camera);
  }
}
