/** The switch between the light and the dark theme. */

import { StorageError, writeStored } from "./storage.js";

export function watchThemeSwitch() {
  document.querySelector(".theme-switch")?.addEventListener("click", () => {
    const toDark = document.body.dataset.mdColorScheme !== "slate";
    document.body.dataset.mdColorScheme = toDark ? "slate" : "default";
    try {
      writeStored("theme", toDark ? "dark" : "light");
    } catch (error) {
      // The choice then lasts for this visit only.
      if (!(error instanceof StorageError)) throw error;
    }
  });
}
