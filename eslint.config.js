import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "data/", "test-results/", "web/vendor/", "client-protocol/js/types/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Players' text must stay text: build nodes with h().",
        })),
      ],
    },
  },
  // The library also runs where there is no DOM.
  {
    files: ["client-protocol/js/src/**"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/tests/**", "client-protocol/{conformance,dart,kotlin}/**", "client-protocol/models/write.js", "loadtests/**"],
    languageOptions: { globals: globals.node },
  },
];
