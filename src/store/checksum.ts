const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** CRC-32 of the text's UTF-8, going on from that of the text before it. Not `crypto.subtle`, which plain HTTP lacks. */
export function checksum(text: string, before = '0'): string {
  const bytes = new TextEncoder().encode(text);
  let crc = ~Number.parseInt(before, 16);
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
  return (~crc >>> 0).toString(16).padStart(8, '0');
}
