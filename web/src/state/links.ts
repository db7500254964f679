// Data in a link: JSON, gzipped for its size and its checksum, in base64url.

/** Browsers take far longer links, but mail and chat programs cut them. */
export const MOST_LINK_CHARACTERS = 60_000;
const MOST_UNPACKED_BYTES = 1 << 20;

/** `data` as text for a link, or `undefined` where it is too large. */
export async function pack(data: unknown): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(data)]);
  if (json.size > MOST_UNPACKED_BYTES) return;
  const zipped = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await zipped.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text.length > MOST_LINK_CHARACTERS ? undefined : text;
}

export async function unpack(text: string): Promise<{ data: unknown } | "huge" | "damaged"> {
  if (text.length > MOST_LINK_CHARACTERS) return "huge";
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const zipped = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
    const reader = zipped.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    const parts: BlobPart[] = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > MOST_UNPACKED_BYTES) return "huge";
      parts.push(part.value);
    }
    return { data: JSON.parse(await new Blob(parts).text()) };
  } catch {
    return "damaged";
  }
}
