import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "target"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // boot.js must get as far as its message in a browser that is too old for the rest.
  { files: ["site/boot.js"], rules: { "no-restricted-syntax": ["error", "ChainExpression", "LogicalExpression[operator='??']"] } },
];
