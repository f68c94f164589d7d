# Builds libemobet as one DLL that needs nothing but Windows, and the C examples against it.
# `./dev windows` runs it. By hand, from the top of the tree:
#
#     cross/sources.sh build/sources musl
#     make -f cross/windows.mk

OUT = build/windows
HOST = x86_64-w64-mingw32
CC = $(HOST)-gcc
AR = $(HOST)-ar
CFLAGS = -O2

products = $(addprefix $(OUT)/,emobet.dll emobet.h LICENSE NOTICES host.exe market.exe)
all: $(products)

include cross/deps.mk

# Usage: $(call from_automake,NAME) gives the words of that variable in Makefile.am.
from_automake = $(shell sed -n '/^$(1) =/{s/^[^=]*=//;:a;/\\$$/{N;ba;};s/\\//g;p;}' Makefile.am)
library_files := $(call from_automake,engine_sources) $(call from_automake,libemobet_la_SOURCES)
objects := $(patsubst %.c,$(OUT)/objects/%.o,$(filter %.c,$(library_files)))
version := $(shell sed -n '/^AC_INIT/s/.*, .\([0-9.]*\).*/\1/p' configure.ac)
# mingw's own isnan() sets off that warning.
flags := $(filter -%,$(call from_automake,AM_CFLAGS)) $(call from_automake,WARNINGS) \
	-Wno-float-conversion $(WERROR) -DPACKAGE_VERSION='"$(version)"'

$(OUT)/objects/%.o: %.c $(DEPS_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(flags) $(CFLAGS) -DEMOBET_LIBRARY -DDLL_EXPORT -Isrc -Isrc/include $(DEPS_CPPFLAGS) \
		-MMD -MP -c -o $@ $<

-include $(objects:.o=.d)

# mingw's own exp2(), log2() and pow() use the x87, and can differ from glibc's in the last bit.
# musl has the same algorithms as glibc, and the browser player gets them from there too.
MUSL = $(SOURCES)/musl
maths = $(patsubst %,$(OUT)/musl/%.o,exp2 exp_data log2 log2_data pow pow_data \
	$(addprefix __math_,divzero invalid oflow uflow xflow))

$(OUT)/musl/%.o: $(MUSL)/src/math/%.c $(OUT)/musl/endian.h $(OUT)/musl/features.h
	$(CC) $(CFLAGS) -ffp-contract=off -w -Dhidden= -I$(OUT)/musl -I$(MUSL)/src/internal \
		-iquote $(MUSL)/arch/generic -c -o $@ $<

$(OUT)/musl/endian.h $(OUT)/musl/features.h:
	@mkdir -p $(@D)
	printf '#define __%s 1234\n' BYTE_ORDER LITTLE_ENDIAN >$@

$(OUT)/emobet.dll: $(objects) $(maths) $(DEPS)
	$(CC) -shared -static-libgcc -s -o $@ $^ -Wl,--out-implib,$(OUT)/libemobet.dll.a

$(OUT)/emobet.h: src/include/emobet.h
$(OUT)/LICENSE: LICENSE
$(OUT)/NOTICES: NOTICES cross/mingw-notices
$(OUT)/emobet.h $(OUT)/LICENSE $(OUT)/NOTICES:
	@mkdir -p $(@D)
	cat $^ >$@

# Without it, main() gets its arguments in the user's code page, and emobet wants UTF-8.
$(OUT)/objects/manifest.o: examples/utf8.manifest
	@mkdir -p $(@D)
	echo '1 24 "$<"' | $(HOST)-windres -O coff -o $@

# The tests' hosts are built in the same way.
$(OUT)/host.exe: examples/host.c
$(OUT)/market.exe: examples/market.c
$(OUT)/player.exe: tests/windows/player.c
$(OUT)/release-1.exe: tests/fixtures/release-1/host/host.c
$(OUT)/%.exe: $(OUT)/emobet.dll $(OUT)/emobet.h $(OUT)/objects/manifest.o
	$(CC) -std=c99 -Wall -Werror $(CFLAGS) -I$(OUT) -s -o $@ $(filter %.c %.o,$^) $(OUT)/libemobet.dll.a \
		-static -lpthread

.PHONY: all
