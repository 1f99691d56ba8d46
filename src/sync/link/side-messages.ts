import * as v from 'valibot';
import { refuse } from '../../engine';
import type { LinkedDevice, Role } from './devices';
import { refuseUnexpected } from './messages';

// What passes over the link and is no part of the campaign, such as a roll to show. Nothing keeps one or sends it again.

/** The other end of a link: a guest as it was paired, or the host. */
export type Endpoint = Pick<LinkedDevice, 'id' | 'role'>;
export const HOST: Endpoint = { id: 'host', role: { type: 'gm' } };

export interface SideMessage<Body> {
  /** To every linked device that may get it, or those of them that `only` picks. A guest reaches only the host. */
  send(body: Body, only?: (to: Endpoint) => boolean): void;
  /** Returns how to stop. */
  listen(listener: (body: Body, from: Endpoint) => void): () => void;
}

interface Rules<Body> {
  /** It states the limits. Fields that it does not name are neither sent nor received. */
  schema: v.GenericSchema<unknown, Body>;
  /** The host counts as `gm`. */
  from: readonly Role['type'][];
  to: readonly Role['type'][];
}

export interface Route {
  own: Role;
  other: Endpoint;
  send(name: string, body: unknown): void;
}

/** The links that can carry a message now. */
export const routes = new Set<Route>();
const receivers = new Map<string, (body: unknown, route: Route) => void>();

/** A message whose module the receiver has not loaded is passed over. */
export function defineSideMessage<Body>(name: string, { schema, from, to }: Rules<Body>): SideMessage<Body> {
  const listeners = new Set<(body: Body, from: Endpoint) => void>();
  const allows = (sender: Role, receiver: Role): boolean =>
    from.includes(sender.type) && to.includes(receiver.type);
  receivers.set(name, (body, { own, other }) => {
    if (!allows(other.role, own)) refuseUnexpected();
    const read = v.safeParse(schema, body, { abortEarly: true });
    if (!read.success) refuse('A message was refused, as it cannot be read.');
    for (const listener of listeners) listener(read.output, other);
  });
  return {
    send(body, only = () => true) {
      const checked = v.parse(schema, body);
      for (const route of routes)
        if (allows(route.own, route.other.role) && only(route.other)) route.send(name, checked);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function receiveSideMessage(name: string, body: unknown, route: Route): void {
  receivers.get(name)?.(body, route);
}
