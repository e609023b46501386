/** Data fields, which cast what they are given, fill in what is missing and drop keys that they do not know. */

class Field {
  /** @param {{ nullable?: boolean, initial?: unknown }} [options] */
  constructor(options = {}) {
    this.options = options;
  }

  /** @type {(value: any) => any} */
  clean(value) {
    const given = value === undefined ? this.options.initial : value;
    if (given === null && !this.options.nullable) throw new Error("may not be null");
    return given === null ? null : cast(this, given);
  }
}

export class NumberField extends Field {}
export class StringField extends Field {}
export class BooleanField extends Field {}

export class ArrayField extends Field {
  /** @param {Field} element @param {object} [options] */
  constructor(element, options) {
    super(options);
    this.element = element;
  }
}

export class SchemaField extends Field {
  /** @param {Record<string, Field>} fields @param {object} [options] */
  constructor(fields, options) {
    super(options);
    this.fields = fields;
  }
}

/** @type {(field: Field, value: any) => unknown} */
function cast(field, value) {
  if (field instanceof ArrayField) return (value ?? []).map((/** @type {unknown} */ item) => field.element.clean(item));
  if (field instanceof SchemaField) {
    return Object.fromEntries(Object.entries(field.fields).map(([key, inner]) => [key, inner.clean(value?.[key])]));
  }
  if (field instanceof NumberField && !Number.isFinite(Number(value))) throw new Error("must be a number");
  return field instanceof NumberField ? Number(value) : field instanceof StringField ? String(value) : Boolean(value);
}

export class TypeDataModel {
  #source;

  /** @param {object} source @param {{ parent: any }} context */
  constructor(source, { parent }) {
    this.#source = new SchemaField(/** @type {any} */ (this.constructor).defineSchema()).clean(source);
    this.parent = parent;
  }

  toObject() {
    return structuredClone(this.#source);
  }

  /** @protected */
  async _preCreate() {}
}
