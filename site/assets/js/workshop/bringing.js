/** Files and pasted text, read by the engine for the review. One that is wrong does not hold back the others. */

import { fingerprint } from "../collection/identity.js";
import { ask, EngineError } from "../python.js";
import { base64 } from "../upload.js";
import { formats, isEditable, rulesInForce } from "./starts.js";

/** @import { GuessView, Review } from "../engine/types.js" */
/**
 * @typedef {object} Entry one creature, weapon or piece of armour under review
 * @property {import("./starts.js").Kind} kind
 * @property {import("../collection/store.js").Creature} document
 * @property {GuessView[]} guesses
 * @property {boolean} wanted whether to save it
 * @property {string} [written] the name that was read
 * @property {string} [asRead] the fingerprint of the document before any correction
 * @property {boolean} [isEdited] and so no longer known to be valid
 * @property {string[]} [causes] for which it was refused; `document` is as much as could be read
 *
 * @typedef {object} Brought
 * @property {Entry[]} entries
 * @property {{ name: string, causes: string[] }[]} refused those of which nothing could be read
 * @property {string[]} notes
 * @property {string[]} encounters their names; the workshop has no place for them
 * @property {string} [text] as it was pasted
 * @property {{ id: string, name: string }[]} [saved] from it so far, under the names that were read
 */

/**
 * @param {(File | string)[]} sources
 * @returns {Promise<Brought>}
 * @throws {EngineError} if the engine itself fails
 */
export async function bring(sources) {
  /** @type {Brought} */
  const brought = { entries: [], refused: [], notes: [], encounters: [] };
  for (const source of sources) {
    const { documents, refused, notes } = await read(source);
    for (const { kind, document, guesses } of documents) {
      if (kind === "encounter" || kind === "party") brought.encounters.push(document.name);
      else brought.entries.push(/** @type {Entry} */ ({ kind, document, guesses, wanted: true, written: document.name }));
    }
    for (const { name, problems, draft } of refused) {
      const causes = problems.map(({ text }) => text);
      const document = /** @type {Entry["document"]} */ (draft);
      if (isEditable(draft)) brought.entries.push({ kind: "creature", document, guesses: [], wanted: false, causes, written: name });
      else brought.refused.push({ name, causes });
    }
    brought.notes.push(...notes);
    if (typeof source === "string") brought.text = source;
  }
  for (const entry of brought.entries) entry.asRead = fingerprint(entry.document);
  return brought;
}

/**
 * Carries over to a changed text what the reader did in its last review.
 * @param {Brought} brought
 * @param {Brought} earlier
 */
export function carryOver(brought, { entries, saved }) {
  const waiting = entries.filter((entry) => entry.isEdited || !entry.causes);
  brought.saved = saved;
  brought.entries = brought.entries.map((entry) => {
    const place = waiting.findIndex(({ asRead }) => asRead === entry.asRead);
    if (place >= 0) return waiting.splice(place, 1)[0];
    // Those that were corrected and saved from the earlier text are not to come in again.
    return { ...entry, wanted: entry.wanted && !saved?.some(({ name }) => name === entry.written) };
  });
}

/**
 * @param {File | string} source
 * @returns {Promise<Review>}
 */
async function read(source) {
  const settings = rulesInForce();
  try {
    if (typeof source === "string") return await ask("files.review", { text: source, settings });
    // One byte past the limit is enough for the engine to refuse the file.
    return await ask("files.review", { file: source.name, base64: await base64(source.slice(0, formats.max_bytes + 1)), settings });
  } catch (error) {
    if (!(error instanceof EngineError && error.kind === "refused")) throw error;
    return { documents: [], refused: [{ name: "", problems: error.problems, draft: null }], notes: [] };
  }
}
