# Compiles libyaml, jansson and utf8proc with a cross compiler. It does what their configure scripts
# would, in a fraction of the time. From the top of the tree:
#
#     cross/sources.sh build/sources
#     make -f cross/deps.mk OUT=build/web CC=emcc AR=emar CFLAGS='-Os -ffp-contract=off'
#
# That leaves build/web/libdeps.a. Compile emobet with -Ibuild/web/include, and link it with the
# archive. Another makefile may include this one, and depend on $(DEPS) and $(DEPS_HEADERS).
# emobet's own files are libemobet_la_SOURCES in Makefile.am; windows.mk shows how to read them.
#
# The linker drops each function that is not called, but it cannot drop a part of utf8proc's
# tables. They take 310 KB, or 75 KB after gzip, so a page must hold its WebAssembly compressed.

SOURCES ?= build/sources
DEPS = $(OUT)/libdeps.a
DEPS_HEADERS = $(addprefix $(OUT)/include/,yaml.h jansson.h jansson_config.h utf8proc.h)
# On Windows, the headers otherwise take the three for DLLs of their own.
DEPS_CPPFLAGS = -I$(OUT)/include -DYAML_DECLARE_STATIC -DUTF8PROC_STATIC

deps_sources = $(addprefix libyaml/src/,api.c parser.c reader.c scanner.c) utf8proc/utf8proc.c \
	$(patsubst $(SOURCES)/%,%,$(wildcard $(SOURCES)/jansson/src/*.c))

$(DEPS): $(deps_sources:%.c=$(OUT)/deps/%.o)
	rm -f $@
	$(AR) crs $@ $^

$(OUT)/deps/%.o: $(SOURCES)/%.c $(DEPS_HEADERS) $(OUT)/include/jansson_private_config.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -w -DNDEBUG -ffunction-sections $(DEPS_CPPFLAGS) $(settings) -c -o $@ $<

# emobet never asks for libyaml's version.
$(OUT)/deps/libyaml/%.o: settings = -DYAML_VERSION_STRING='""' \
	-DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=0 -DYAML_VERSION_PATCH=0
$(OUT)/deps/jansson/%.o: settings = -DHAVE_CONFIG_H

$(OUT)/include/yaml.h: $(SOURCES)/libyaml/include/yaml.h
$(OUT)/include/jansson.h: $(SOURCES)/jansson/src/jansson.h
$(OUT)/include/utf8proc.h: $(SOURCES)/utf8proc/utf8proc.h
$(filter-out %_config.h,$(DEPS_HEADERS)):
	@mkdir -p $(@D)
	cp $< $@

$(OUT)/include/jansson_config.h: $(SOURCES)/jansson/src/jansson_config.h.in
	@mkdir -p $(@D)
	sed -e 's/@json_inline@/inline/' -e 's/@json_have_[a-z_]*@/1/' $< >$@

# With the builtins, threads can share the seed of its hash tables.
$(OUT)/include/jansson_private_config.h:
	@mkdir -p $(@D)
	printf '#define HAVE_%s 1\n' STDINT_H UNISTD_H ATOMIC_BUILTINS >$@
