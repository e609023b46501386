/** The module's entry. Nothing here may wait, as Foundry's `init` hook does not. */

import { install } from "./vtt/hooks.js";

// The rest loads its words first, so it can start only once Foundry knows the user's language.
install(() => import("./commands.js"));
