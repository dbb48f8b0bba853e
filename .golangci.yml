version: "2"

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - forbidigo
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - gosec
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        # Each rule lists the packages of ours that a package may import: see docs/architecture.md.
        web:
          list-mode: lax
          files: ["${config-path}/web/**", "!$test"]
          deny:
            - { pkg: rerack/cmd, desc: it is in a layer above }
            - { pkg: rerack/db, desc: a page runs no SQL }
        mcpserver:
          list-mode: lax
          files: ["${config-path}/internal/mcpserver/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/tools, rerack/internal/cards, rerack/internal/app,
            rerack/internal/credentials, rerack/internal/workspace, rerack/static]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        oauth:
          list-mode: lax
          files: ["${config-path}/internal/oauth/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/oauth, rerack/internal/credentials, rerack/internal/workspace,
            rerack/internal/randid, rerack/internal/publicnet, rerack/db/oauth]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        tools:
          list-mode: lax
          files: ["${config-path}/internal/tools/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/catalog, rerack/internal/zones, rerack/internal/store, rerack/internal/app,
            rerack/internal/cards, rerack/internal/figure, rerack/internal/tools]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        cards:
          list-mode: lax
          files: ["${config-path}/internal/cards/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/catalog, rerack/internal/zones, rerack/internal/app]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        polar-sync:
          list-mode: lax
          files: ["${config-path}/internal/polar/*/*.go", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/importer, rerack/internal/workspace, rerack/internal/app,
            rerack/internal/polar, rerack/db/polar]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        push:
          list-mode: lax
          files: ["${config-path}/internal/push/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/app, rerack/internal/credentials, rerack/internal/workspace,
            rerack/internal/events, rerack/internal/publicnet, rerack/db/push]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        polar-client:
          list-mode: lax
          files: ["${config-path}/internal/polar/*.go", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/zones, rerack/internal/importer]
          deny: [{ pkg: rerack/, desc: the client has no database }]
        use-cases:
          list-mode: lax
          files: ["${config-path}/internal/app/*/*.go", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/catalog, rerack/internal/zones, rerack/internal/importer,
            rerack/internal/exporter, rerack/internal/demo, rerack/internal/workspace, rerack/internal/store,
            rerack/internal/app]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        app-core:
          list-mode: lax
          files: ["${config-path}/internal/app/*.go", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/catalog, rerack/internal/zones, rerack/internal/importer,
            rerack/internal/events, rerack/internal/workspace, rerack/internal/store, rerack/internal/app/input]
          deny: [{ pkg: rerack/, desc: the core knows no use case and no door }]
        store:
          list-mode: lax
          files: ["${config-path}/internal/store/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/importer, rerack/internal/workspace, rerack/internal/zones, rerack/db/tenant]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        passkeys:
          list-mode: lax
          files: ["${config-path}/internal/passkeys/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/credentials, rerack/internal/workspace, rerack/db/passkeys]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        credentials:
          list-mode: lax
          files: ["${config-path}/internal/credentials/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/randid, rerack/internal/workspace, rerack/db/credentials]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        workspace:
          list-mode: lax
          files: ["${config-path}/internal/workspace/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/randid, rerack/internal/backup, rerack/internal/events, rerack/db/control,
            rerack/sql]
          deny: [{ pkg: rerack/, desc: this package is tenancy alone }]
        operations:
          list-mode: lax
          files: ["${config-path}/internal/{autobackup,backup,disk,events,localpg,metrics,publicnet,randid,zones}/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/backup, rerack/internal/events, rerack/internal/workspace,
            rerack/internal/disk, rerack/db/backups]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        files:
          list-mode: lax
          files: ["${config-path}/internal/{importer,exporter,demo}/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/catalog, rerack/internal/zones, rerack/internal/importer]
          deny: [{ pkg: rerack/, desc: these packages have no database }]
        catalog:
          list-mode: lax
          files: ["${config-path}/internal/catalog/**", "!$test"]
          allow: [rerack/internal/engine, rerack/internal/catalog]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        figure:
          list-mode: lax
          files: ["${config-path}/internal/figure/**", "!$test"]
          allow: [rerack/internal/engine]
          deny: [{ pkg: rerack/, desc: it is not below this package }]
        test-kit:
          list-mode: lax
          files: ["$all", "!$test", "!${config-path}/internal/testkit/**"]
          deny:
            - { pkg: rerack/internal/testkit, desc: only tests use it }
        tenant-queries:
          list-mode: lax
          files: ["$all", "!${config-path}/internal/store/**"]
          deny:
            - { pkg: rerack/db/tenant, desc: only the store reads and writes a workspace's tables }
        pure-engine:
          list-mode: strict
          files: ["${config-path}/internal/engine/**", "!$test"]
          allow: [rerack/internal/engine, bytes, cmp, encoding, errors, fmt, hash/fnv, iter, maps, math$, math/big, math/bits,
            reflect, regexp, slices, sort, strconv, strings, sync, time$, unicode, golang.org/x/text]
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTicker|NewTimer|Local)$
          msg: the engine has no clock; take the time as an argument
        - pattern: ^(fmt\.(Print|Scan).*|print|println)$
          msg: the engine has no I/O
    gocognit:
      min-complexity: 30
    gosec:
      # Integer narrowing, and paths, programs and directory modes that the operator or a test chose.
      excludes: [G115, G204, G302, G304, G703]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - path-except: ^internal/engine/
        linters: [forbidigo]
      - path: _test\.go$
        linters: [forbidigo, gosec, gocognit]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [rerack]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false

run:
  build-tags: [browsers]
  relative-path-mode: cfg
  timeout: 15m
