import js from "@eslint/js";
import globals from "globals";

const markup = "Build elements with dom.js, so that a user's text stays text.";

export default [
  { ignores: [".venv/", "dist/", "build/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: markup })),
      ],
    },
  },
  {
    // Only these files may touch Foundry.
    files: ["foundry/scripts/vtt/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["CONFIG", "Hooks", "canvas", "foundry", "game", "ui"].map((name) => [name, "readonly"]),
      ),
    },
  },
];
