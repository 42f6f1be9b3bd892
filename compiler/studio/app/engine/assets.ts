const loading = new Map<string, Promise<ArrayBuffer>>();
const pageParsed = new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));

/** Many times quicker than fetching a data URL. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Its element holds it in the single file, and gives its address on a site. */
async function load(name: string): Promise<ArrayBuffer> {
  const find = (): HTMLElement | null => document.getElementById(`asset:${name}`);
  // The page starts before its rarer assets have been parsed.
  if (!find()) await pageParsed;
  const { address, content = "" } = find()?.dataset ?? {};
  const packed = address ? await fetch(address) : new Response(fromBase64(content));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Loads the compiler, a font or another part of the studio, once. */
export function asset(name: string): Promise<ArrayBuffer> {
  const bytes =
    loading.get(name) ??
    load(name).catch((cause: unknown) => {
      loading.delete(name);
      throw new Error(`${name} could not be loaded: check the connection, and try again`, { cause });
    });
  loading.set(name, bytes);
  return bytes;
}

export async function textAsset(name: string): Promise<string> {
  return new TextDecoder().decode(await asset(name));
}
