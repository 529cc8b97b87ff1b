version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      ignore-rules: [color, center, dialog, initialize, initialized]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
