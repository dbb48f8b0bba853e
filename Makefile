SQLC := CGO_ENABLED=0 go tool -modfile=.ci/tools/sqlc.mod sqlc
GOLANGCI := go tool -modfile=.ci/tools/lint.mod golangci-lint
# The slowest package comes first, so that it does not run alone at the end.
PACKAGES ?= ./web ./...
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

.PHONY: run build dist test test-browsers bench bench-go generate docs lint lint-go lint-js

# Serves the app, on a private Postgres unless DATABASE_URL is set.
run: build
	@[ -n "$$DATABASE_URL" ] || .ci/need postgres
	@exec bin/rerack

build:
	go build -o bin/rerack ./cmd/rerack

# Release archives and their checksums, in dist/.
dist:
	@.ci/dist $(PLATFORMS)

# TEST passes flags, such as -race, which needs a C compiler. The linter runs vet.
# GOGC trades memory for time, in the compiler as in the tests.
test:
	@.ci/need postgres other-postgres pgbouncer chromium chromium-headless-shell packages
	GOGC=400 go test -vet=off -parallel 3 -timeout 30m $(TEST) $(PACKAGES)

# A workout in Firefox and in WebKitGTK, which needs Linux.
test-browsers:
	@.ci/need postgres firefox webkit xvfb
	go test -vet=off -count 1 -timeout 15m -tags browsers $(TEST) ./web/crossbrowser

# Measures the real server against its targets. BENCH passes flags, such as -only=floors.
bench: build
	@.ci/need postgres
	go run ./internal/bench $(BENCH)

# One package at a time, so that they do not compete for the processor.
bench-go:
	@.ci/need postgres
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 60m $(PACKAGES)

generate:
	$(SQLC) generate
	go tool templ generate
	go run -tags generate ./internal/cards/bundler

# Rewrites docs/tools.md from the registry. A test fails while it is out of date.
docs:
	go test ./internal/tools -run TestReference -update

lint: lint-go lint-js

lint-go:
	$(GOLANGCI) run $(PACKAGES)

lint-js:
	@.ci/need packages
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.js --max-warnings 0 static internal/cards
	.ci/node_modules/.bin/tsc --project .ci/tsconfig.json
	.ci/node_modules/.bin/tsc --project .ci/tsconfig.worker.json
