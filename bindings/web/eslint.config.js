import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["src/api.ts"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  ...typescript.configs.stylistic,
  { rules: { curly: ["error", "multi-line"], eqeqeq: "error", "max-len": ["error", 110] } },
];
