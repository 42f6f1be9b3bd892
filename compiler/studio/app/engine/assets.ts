// The parts of the studio that ../../assemble/ packs beside the script.
import type { SchemaControl } from "mazepress:protocol";

/** The output of `mazepress schema`, as far as the studio reads it. */
export interface Schema {
  properties: Record<string, unknown>;
  definitions: Record<string, { description?: string; deprecated?: boolean; "x-control"?: SchemaControl }>;
  "x-sections": string[];
}

/** A manifest to start from, with small pictures of some of its pages as data URLs. */
export interface Starter {
  title: string;
  text: string;
  pages: string[];
}

/** The asset catalogue.json. */
export interface Catalogue {
  schema: Schema;
  starters: Starter[];
  /** The countries that have Letter paper, by their two letters. */
  letterRegions: string[];
}

const loading = new Map<string, Promise<ArrayBuffer>>();
const pageParsed = new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));

/** This is many times quicker than fetching a data URL. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** An asset's element holds its bytes in the single file, and gives their address on a site. */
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
