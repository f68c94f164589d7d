# Builds web/player.html: the page with the engine in it, which `emobet export` adds a story to.
# `./dev web` runs this from the top of the tree, through Makefile.am, which gives it ENGINE, the
# sources of the library and of a study's sitting, and STAMP and VERSION.

OUT = build/web
CC = emcc
AR = emar
# Without fused multiply-adds, a seed plays as it does in the terminal.
CFLAGS = -Os -ffp-contract=off
# Debian's emscripten finds its own modules only so.
export NODE_PATH = /usr/share/nodejs

web/player.html:

include cross/deps.mk

objects = $(patsubst %.c,$(OUT)/%.o,$(filter %.c,$(ENGINE)) $(wildcard web/*.c))
tools = $(OUT)/node_modules/.bin

$(OUT)/%.o: %.c $(DEPS_HEADERS) web/player.mk configure.ac
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -std=c11 -fno-math-errno -Wall -Wextra -Wconversion -Werror \
		-Wno-missing-field-initializers -MMD -MP \
		-Isrc -Isrc/include $(DEPS_CPPFLAGS) -DPACKAGE_VERSION='"$(VERSION)"' -c -o $@ $<

-include $(objects:.o=.d)

$(OUT)/engine.js: $(objects) $(DEPS)
	$(CC) $(CFLAGS) -o $@ $^ --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web \
		-sEXPORTED_FUNCTIONS=_bridge_call,_malloc,_free -sINCOMING_MODULE_JS_API=wasmBinary \
		-sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0

$(OUT)/engine.base64: $(OUT)/engine.js
	gzip -9 -n <$(OUT)/engine.wasm | base64 -w 0 >$@

$(OUT)/page.min.js: $(wildcard web/*.ts)
	$(tools)/esbuild web/main.ts --bundle --minify --target=es2022 --log-level=warning --outfile=$@

$(OUT)/page.min.css: web/page.css
	$(tools)/esbuild $< --minify --log-level=warning --outfile=$@

$(OUT)/notices.txt: LICENSE NOTICES configure.ac
	{ echo "This page plays its story with emobet $(VERSION). The story is its writer's."; \
		echo; cat LICENSE; echo; cat NOTICES; } >$@

web/player.html: web/page.html $(addprefix $(OUT)/,page.min.css notices.txt engine.base64 engine.js page.min.js)
	awk '$$1 == "@INCLUDE" { while ((getline line <("$(OUT)/" $$2)) > 0) print line; next } \
		{ sub(/@STAMP@/, "$(STAMP)"); print }' $< >$@

# The stamp may have changed although no part has.
.PHONY: web/player.html
.DELETE_ON_ERROR:
