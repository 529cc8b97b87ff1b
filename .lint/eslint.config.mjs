import js from "@eslint/js";

export default [
	js.configs.recommended,
	{
		languageOptions: { sourceType: "script" },
		// tsc knows each script's globals, and so finds undefined names better.
		rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error", strict: ["error", "global"] },
	},
];
