/** Files and pasted text, read by the engine. One that is wrong does not hold back the others. */

import { ask, EngineError } from "../python.js";
import { isEditable, maxBytes } from "./starts.js";

/**
 * @typedef {import("../creatures/store.js").Creature} Creature
 * @typedef {{ documents: { kind: string, document: Creature }[], notes: string[] }} Reading
 * @typedef {{ error: EngineError, mendable?: Creature }} Refusal `mendable` can be put right in the form
 * @typedef {Reading & { refusals: Refusal[] }} Brought
 */

/**
 * @param {(File | string)[]} sources
 * @returns {Promise<Brought>}
 * @throws {EngineError} if the engine itself fails
 */
export async function bring(sources) {
  /** @type {Brought} */
  const brought = { documents: [], notes: [], refusals: [] };

  /** @param {Record<string, string>} request */
  async function read(request) {
    try {
      const { documents, notes } = await ask("files.read", request);
      brought.documents.push(...documents);
      brought.notes.push(...notes);
    } catch (error) {
      if (error instanceof EngineError && error.kind === "refused") return error;
      throw error;
    }
  }

  /** @type {(error: EngineError | undefined, value: any) => void} */
  function refuse(error, value) {
    if (error) brought.refusals.push({ error, mendable: isEditable(value) && value.stats ? value : undefined });
  }

  for (const source of sources) {
    const file = typeof source === "string" ? "" : source.name;
    // One byte past the limit is enough for the engine to refuse the file.
    const blob = new Blob([source]).slice(0, maxBytes + 1);
    const error = await read({ file, base64: await base64(blob) });
    const value = error && (await plainJson(blob));
    if (!isList(value) || error?.problems.some((problem) => !problem.field)) refuse(error, value);
    else for (const [index, one] of value.entries()) refuse(await read(alone(one, file, index)), one);
  }
  return brought;
}

/**
 * A backup is a list, and one bad creature in it should not cost the rest.
 * @param {unknown} value
 * @returns {value is any[]}
 */
function isList(value) {
  return Array.isArray(value) && value.length > 1 && value.some(isEditable);
}

/** @type {(value: any, file: string, index: number) => Record<string, string>} */
function alone(value, file, index) {
  return { text: JSON.stringify(value), file: `${file} [${index + 1}]`.trim() };
}

/** @param {Blob} blob */
async function plainJson(blob) {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await blob.arrayBuffer()));
  } catch {
    return undefined;
  }
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>} empty for what cannot be read, such as a folder
 */
function base64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}
