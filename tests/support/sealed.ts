import { crc32, deflateSync } from 'node:zlib';

/** Any body under a true header, made without the app's code. */
export const sealed = (noun: 'backup' | 'parcel', body: string, format = 2) =>
  `Rushlight ${noun}, format ${format}, length ${body.length}, checksum ${crc32(body).toString(16).padStart(8, '0')}\n${body}\n`;

export const packed = (noun: 'backup' | 'parcel', json: string) =>
  sealed(noun, deflateSync(json, { level: 1 }).toString('base64'));
