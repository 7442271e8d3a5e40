// The rules for all JavaScript and TypeScript in the repository. `npm run lint` applies them.

import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const SERVICE_WORKER = "frontends/web/site/service-worker.js";
const NODE_SCRIPTS = ["eslint.config.js", "examples/typescript/bundle.js"];

export default defineConfig(
  globalIgnores(["**/target/", "examples/typescript/generated/"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    plugins: { "@stylistic": stylistic },
    rules: {
      "@stylistic/indent": ["error", 2, { SwitchCase: 1 }],
      "@stylistic/max-len": ["error", { code: 120 }],
    },
  },
  {
    ignores: [SERVICE_WORKER, ...NODE_SCRIPTS],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [SERVICE_WORKER],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
);
