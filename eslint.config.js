import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "out/", "fuzz/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    // Shipped scripts are classic ones that share their top-level names, which tsc resolves.
    files: ["templates/**/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2022 },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    // What runs in PDF viewers.
    files: ["templates/script/*.js", "templates/form/*.js"],
    languageOptions: { ecmaVersion: 5 },
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.property.name=/^reduce/][arguments.length=1]",
          message: "Give a first value: MuPDF 1.21 fails to reduce a list of one without it.",
        },
      ],
    },
  },
  {
    // The preview's script must share no name with the page that it is added to.
    files: ["templates/serve/*.js"],
    languageOptions: { sourceType: "module" },
  },
  {
    // Tests run in Node, and pass functions to the browser.
    files: ["tests/**/*.js", "benches/*.js"],
    ignores: ["tests/viewers/mupdf.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["editors/vscode/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    files: ["tests/viewers/mupdf.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 5, globals: { Document: "readonly", print: "readonly" } },
  },
];
