/** An actor type for each game, with a data model that follows the game's schemas. */

import { games } from "../definitions.js";
import { same } from "../nulls.js";

export function registerModels() {
  for (const game of games) Object.assign(CONFIG.Actor.dataModels, { [game.actorType]: model(game) });
}

/** @param {{ type: string } | null | undefined} actor */
export function gameOf(actor) {
  return games.find((game) => game.actorType === actor?.type);
}

/** @param {import("../definitions.js").Game} game */
function model({ creature, state, blank }) {
  const { ArrayField, NumberField, SchemaField } = foundry.data.fields;
  const count = (/** @type {number} */ initial) => new NumberField({ required: true, nullable: false, initial });

  /** @extends {foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor.Implementation>} */
  class Model extends foundry.abstract.TypeDataModel {
    /** @override */
    static defineSchema() {
      return {
        format: count(1),
        creature: new SchemaField(fields(creature)),
        wounds: new SchemaField({ value: count(0), max: count(0) }),
        state: new SchemaField(fields(state)),
        companions: new ArrayField(new SchemaField(fields(state))),
      };
    }

    /**
     * @override
     * @param {[any, any, User.Implementation]} creation
     */
    async _preCreate(...creation) {
      if (same(foundry.utils.getProperty(this.toObject(), "creature"), {})) {
        this.parent.updateSource({ system: blank, prototypeToken: { bar1: { attribute: "wounds" } } });
      }
      return super._preCreate(...creation);
    }
  }
  return Model;
}

/**
 * @param {import("../definitions.js").Shape} shape
 * @returns {foundry.data.fields.DataSchema}
 */
function fields({ properties = {} }) {
  return Object.fromEntries(Object.entries(properties).map(([name, shape]) => [name, field(shape)]));
}

/**
 * Limits are left to the engine, which names a value that breaks one. Foundry would quietly clamp it.
 * @param {import("../definitions.js").Shape} shape
 * @returns {foundry.data.fields.DataField.Any}
 */
function field(shape) {
  const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
  const options = { required: true, nullable: true, initial: null };
  if (shape.items) return new ArrayField(field(shape.items), options);
  if (shape.type === "object") return new SchemaField(fields(shape), options);
  if (shape.type === "string") return new StringField({ ...options, blank: true, trim: false });
  return shape.type === "number" ? new NumberField(options) : new BooleanField(options);
}
