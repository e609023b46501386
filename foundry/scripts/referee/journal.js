/** Foundry has no transactions. Changes are noted before they are made, so that a crash halfway can be repaired. */

import { Notice } from "../notice.js";
import { isPosted } from "../vtt/chat.js";
import { applyAll, takeBack } from "../vtt/documents.js";
import { readJournal, writeJournal } from "../vtt/settings.js";

/**
 * @param {import("../vtt/documents.js").Change[]} changes
 * @param {{ id: string, post: () => Promise<unknown> }} [card] the changes stand once it is in the chat
 */
export async function commit(changes, card) {
  await writeJournal({ format: 1, changes, card: card?.id });
  try {
    await applyAll(changes, card?.post);
  } catch (error) {
    if (!(error instanceof Notice && error.key === "half")) await writeJournal(null);
    throw error;
  }
  await writeJournal(null);
}

/** Takes back what a GM's client left half done. */
export async function repair() {
  const left = readJournal();
  if (!left) return;
  if (!(left.card && isPosted(left.card))) await takeBack(left.changes);
  await writeJournal(null);
}
