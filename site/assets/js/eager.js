/** For a page with a live example on its first screen: `eager: true` in its front matter. */

import { savesData, warmUp } from "./runtime.js";

if (!savesData()) warmUp();
