/** What every page runs. */

import { watchElements } from "./elements.js";
import { keepAnchor, watchNavigation } from "./navigation.js";

watchNavigation();
watchElements().then(keepAnchor);
// It waits for the site's words, which must not hold up the page's own elements.
import("./theme.js").then(({ watchThemeSwitch }) => watchThemeSwitch());
