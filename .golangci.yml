version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - revive
    - unparam
    - usetesting
    - wastedassign
  settings:
    misspell:
      locale: UK
      mode: restricted # comments only, since the standard library spells "color"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
