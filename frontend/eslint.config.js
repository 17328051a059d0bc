import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import lit from "eslint-plugin-lit";
import typescript from "typescript-eslint";

const STAYS_TEXT = "Names and document text must stay text. Bind them in a template.";

export default defineConfig({
  files: ["src/**/*.ts"],
  extends: [js.configs.recommended, typescript.configs.strictTypeChecked, lit.configs["flat/recommended"]],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "no-restricted-imports": ["error", { patterns: [{ group: ["**/unsafe-*"], message: STAYS_TEXT }] }],
    "no-restricted-properties": [
      "error",
      ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
        property,
        message: STAYS_TEXT,
      })),
    ],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    // Lit calls a template's listeners on the element.
    "@typescript-eslint/unbound-method": "off",
  },
});
