/** A reason why something was not done. It travels between clients, and each words it in its own language. */
export class Notice extends Error {
  /**
   * @param {string} key a message under `foundry.notice`
   * @param {Record<string, unknown>} [values]
   */
  constructor(key, values = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Notice) return error;
    console.error(error);
    return new Notice("unexpected", { detail: error instanceof Error ? error.message : String(error) });
  }
}
