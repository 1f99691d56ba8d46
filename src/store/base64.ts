/** Three bytes make four letters, so that each slice can be encoded alone. */
export const SLICE_BYTES = 6144;

export function toBase64(bytes: Uint8Array): string {
  let letters = '';
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    letters += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + SLICE_BYTES)));
  return letters;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
