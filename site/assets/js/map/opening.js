/** A picture, or a Universal VTT file, as a map. */

import { Refused } from "../trouble.js";
import { gridOf } from "../draw/map.js";
import { brush, pixelsOf, readPicture } from "../faces/reading.js";
import { ask, EngineError } from "../python.js";
import { base64 } from "../upload.js";
import { withPictureAt } from "./edits.js";
import { FILE_LIMITS, most, withinLimits } from "./limits.js";
import { t } from "./parts.js";
import { keepPicture } from "./pictures.js";

/** @import { MapView } from "../engine/types.js" */

// Makers of maps put the number of squares in the file's name: "Crypt 24x36.jpg".
const SQUARES_IN_NAME = /(?<!\d)([1-9]\d?|1\d\d)\s?[x×]\s?([1-9]\d?|1\d\d)(?!\d)/i;
const USUAL_SQUARE = 1.5;

/**
 * A picture goes under what is drawn on `map`, and a Universal VTT file takes its place.
 * @param {File} file
 * @param {MapView} map
 * @returns {Promise<{ map: MapView, notes: string[], isNew?: boolean }>}
 * @throws {Refused}
 */
export async function openedMap(file, map) {
  const about = { name: file.name, ...FILE_LIMITS };
  if (file.size > FILE_LIMITS.megabytes * 1e6) throw new Refused(t("error.too_large", about));
  const opensAsJson = /^\W*\{/.test(await file.slice(0, 40).text().catch(() => ""));
  if (opensAsJson || /vtt$/i.test(file.name)) return universalMap(file);
  const canvas = await readPicture(file, FILE_LIMITS);
  if (typeof canvas === "string") throw new Refused(t(`error.${canvas}`, about));
  const [, across, down] = (SQUARES_IN_NAME.exec(file.name) ?? []).map(Number);
  const isNamed = Math.abs(across / down / (canvas.width / canvas.height) - 1) < 0.02;
  const grid = isNamed ? (map.grid ?? USUAL_SQUARE) : gridOf(map);
  const width = isNamed ? across * grid : map.width;
  const fitted = withinLimits(withPictureAt({ ...map, grid }, { x: 0, y: 0, width, height: (width * canvas.height) / canvas.width }));
  return { map: { ...fitted, picture_key: await keepPicture(compressed(canvas)) }, notes: isNamed ? [] : [t("opened_picture")] };
}

/** @param {File} file */
async function universalMap(file) {
  const { geometry, image } = await split(file);
  const { map, picture, notes } = await ask("maps.read", { file: file.name, base64: await base64(geometry) }).catch((error) => {
    if (!(error instanceof EngineError && error.kind === "refused")) throw error;
    throw new Refused(t("error.file", { name: file.name, cause: error.problems[0].cause }));
  });
  const canvas = (image || picture) && (await pixelsOf(image || picture, FILE_LIMITS));
  if (canvas === "too_large") throw new Refused(t("error.too_large", { name: file.name, ...FILE_LIMITS }));
  if (canvas === "not_picture") notes.push(t("note.bad_picture"));
  else if (canvas) map.picture_key = await keepPicture(compressed(canvas));
  const { walls = [], grid: metres } = map;
  const doors = walls.filter(({ door }) => door).length;
  return { map, isNew: true, notes: [t("opened", { name: file.name, walls: walls.length - doors, doors, metres }), ...notes] };
}

/** @param {File} file its picture stays here: Python would never give back the memory that it took */
async function split(file) {
  const text = await file.text().catch(() => "");
  const found = /"image"\s*:\s*"(data:[\w\\/]+;base64,)?/.exec(text);
  const start = found ? found.index + found[0].length : 0;
  const end = text.indexOf('"', start);
  if (!found || end <= start) return { geometry: file, image: "" };
  const geometry = new Blob([text.slice(0, found.index), '"image":"', text.slice(end)]);
  // A browser tells PNG, JPEG and WebP apart by itself, and never takes markup for one of them.
  return { geometry, image: `data:image/png;base64,${text.slice(start, end).replace(/\\[rn]?/g, "")}` };
}

/** @param {HTMLCanvasElement} canvas */
function compressed(canvas) {
  const context = brush(canvas);
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (let quality = 0.8; ; quality /= 1.6) {
    const address = canvas.toDataURL("image/jpeg", quality);
    if (address.length <= most.letters) return address;
  }
}
