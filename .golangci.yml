version: "2"
run:
  tests: true
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - gocyclo
    - lll
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: '^engine\.Campaign\.World$'
          msg: the World holds secrets, so commands draw only the results that the engine has cut for their readers
    gocyclo:
      min-complexity: 22
    lll:
      line-length: 120
      tab-width: 4
    staticcheck:
      # Refusals are sentences that users read, so they have capitals and full stops.
      checks: [all, -ST1005, -ST1000, -ST1020, -ST1021, -ST1022]
    depguard:
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - {pkg: scionbot/storage, desc: the engine keeps nothing}
            - {pkg: scionbot/commands, desc: the engine draws nothing}
            - {pkg: scionbot/bot, desc: the engine never sees Discord}
            - {pkg: github.com/rs/zerolog, desc: the engine returns errors}
        machinery:
          files: ["**/commands/runner/*", "**/commands/outbox/*", "**/commands/delivery/*"]
          list-mode: lax
          deny:
            - {pkg: scionbot/, desc: shared machinery names no feature}
          allow:
            - scionbot/commands/button
            - scionbot/commands/channels
            - scionbot/commands/chat
            - scionbot/commands/gamelog
            - scionbot/commands/markup
            - scionbot/commands/outbox
            - scionbot/commands/runner
            - scionbot/commands/view
            - scionbot/commands/wheel
            - scionbot/engine$
            - scionbot/engine/combat
            - scionbot/engine/dice
            - scionbot/engine/lists
            - scionbot/engine/posts
            - scionbot/engine/records
            - scionbot/engine/refusal
            - scionbot/engine/result
            - scionbot/storage
        storage:
          files: ["**/storage/**"]
          deny:
            - {pkg: scionbot/engine, desc: records are opaque bytes}
            - {pkg: scionbot/commands, desc: records are opaque bytes}
        front-ends:
          files: ["**/bot/**", "**/cmd/**", "!$test"]
          deny:
            - {pkg: scionbot/engine$, desc: front ends never see rules}
            - {pkg: scionbot/engine/combat, desc: front ends never see rules}
        discord:
          files: ["!**/bot/**"]
          deny:
            - {pkg: github.com/bwmarrin/discordgo, desc: only bot speaks Discord}
        bbolt:
          files: ["!**/storage/**", "!$test"]
          deny:
            - {pkg: go.etcd.io/bbolt, desc: only storage opens the database}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path: '^engine/|_test\.go$'}
      # Tests type words as people mistype them, and name who acts even where it is always the same.
      - {linters: [misspell, unparam], path: '_test\.go$'}
      # A struct tag cannot be split.
      - {linters: [lll], source: '`.*help:".*`$'}
formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]
