import js from "@eslint/js";

// TypeScript checks the names that a browser provides.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
