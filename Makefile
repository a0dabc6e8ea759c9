# make setup play    install what is missing, build, and play
# make check         run the tests; also check-ssh, lint, fuzz and bench
# make install       honours prefix and DESTDIR; also install-strip, uninstall, dist and clean
#
# STRICT=1 makes warnings errors, and BUILD=dir builds elsewhere.

VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2
FUZZ_SECONDS ?= 600
INSTALL ?= install
STRIP ?= strip

# Each folder may be given by its GNU name, or in capitals.
PREFIX ?= /usr/local
BINDIR ?= $(exec_prefix)/bin
LIBDIR ?= $(exec_prefix)/lib
INCLUDEDIR ?= $(prefix)/include
DATADIR ?= $(datarootdir)
MANDIR ?= $(DATADIR)/man
prefix = $(PREFIX)
exec_prefix = $(prefix)
datarootdir = $(prefix)/share
bindir = $(BINDIR)
libdir = $(LIBDIR)
includedir = $(INCLUDEDIR)
datadir = $(DATADIR)
mandir = $(MANDIR)

# The shared library has three names: its file's, the one that programs load, and the linker's.
# EXPORTS is a sed script that turns the names of its functions into the linker's list of them.
MAJOR := $(firstword $(subst ., ,$(VERSION)))
SYSTEM := $(shell uname)
ifeq ($(SYSTEM),Darwin)
SYSTEM_FLAGS := -Dst_mtim=st_mtimespec
PKG_CONFIG ?= pkg-config --with-path=$(shell brew --prefix)/opt/ncurses/lib/pkgconfig
SHARED := libmeiro.$(VERSION).dylib
SONAME := libmeiro.$(MAJOR).dylib
LINKER_NAME := libmeiro.dylib
EXPORTS := s/^/_/
SHARED_FLAGS = -dynamiclib -install_name @rpath/$(SONAME) -current_version $(VERSION) \
	-Wl,-exported_symbols_list,$(BUILD)/exports
else
LIB_FLAGS := -fPIC -fno-semantic-interposition
SHARED := libmeiro.so.$(VERSION)
SONAME := libmeiro.so.$(MAJOR)
LINKER_NAME := libmeiro.so
EXPORTS := s/$$/;/; 1s/^/{ global: /; $$s/$$/ local: *; };/
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME) -Wl,--version-script,$(BUILD)/exports
endif
PKG_CONFIG ?= pkg-config

# Linux shows all its interfaces with _GNU_SOURCE, and macOS and the BSDs without _XOPEN_SOURCE,
# which ncurses' flags may define. A 32-bit system needs the last two for large files and dates.
FEATURES := -U_XOPEN_SOURCE -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64

# These expand only as a recipe runs, so pkg-config is asked after `setup` has finished.
SRC_FLAGS = -std=c11 -Isrc $(shell $(PKG_CONFIG) --cflags ncursesw sqlite3 libpng) $(FEATURES) \
	$(SYSTEM_FLAGS) -DMEIRO_VERSION='"$(VERSION)"' $(CPPFLAGS)
SRC_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw sqlite3 libpng) -lm $(LDLIBS)
LIB_LIBS = $(shell $(PKG_CONFIG) --libs libpng) -lm $(LDLIBS)
TEST_FLAGS = $(SRC_FLAGS) -Itests $(shell $(PKG_CONFIG) --cflags check vterm)
TEST_LIBS = $(shell $(PKG_CONFIG) --libs check vterm) -lutil $(SRC_LIBS)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla $(if $(STRICT),-Werror)

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))

SOURCES := $(wildcard src/*/*.c src/*/*/*.c)
LIB_SOURCES := $(filter src/core/% src/format/%,$(SOURCES))
LIB_HEADERS := $(patsubst %,src/core/%.h,version error space orientation maze weight generate solve stats) \
	src/format/format.h
LIB_OBJECTS := $(call objects,$(LIB_SOURCES)) $(BUILD)/inline.o
FUNCTIONS = $(shell src/package/functions.sh $(LIB_HEADERS))
TEST_SOURCES := $(wildcard tests/*/*.c)
HEADERS := $(wildcard src/*/*.h src/*/*/*.h tests/*/*.h)
MAZES := $(sort $(wildcard src/mazes/*.maze))
PAGES := $(wildcard man/*.[1-9])
SSH_TESTS := $(call programs,tests/ssh/test_*.c)
TESTS := $(filter-out $(SSH_TESTS),$(call programs,tests/*/test_*.c))
SCRIPT_TESTS := $(wildcard tests/project/test_*.sh)
BENCH := $(BUILD)/tests/bench/main
FUZZERS := $(call programs,tests/fuzz/*.c)
FUZZ_RUNS := $(addprefix fuzz-,$(notdir $(FUZZERS)))
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: all setup play check check-ssh bench fuzz lint install install-strip uninstall dist clean \
	needs-build needs-check needs-lint $(FUZZ_RUNS)
.DELETE_ON_ERROR:
.SUFFIXES:
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# Building

all: $(BUILD)/meiro $(BUILD)/libmeiro.a $(BUILD)/$(LINKER_NAME) $(BUILD)/meiro.h

play: $(BUILD)/meiro
	@$< play

setup:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' src/package/needs.sh install

needs-build needs-check needs-lint: needs-%: $(filter setup,$(MAKECMDGOALS))
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' src/package/needs.sh $*

$(call objects,$(LIB_SOURCES)): OBJECT_FLAGS := $(LIB_FLAGS)
$(BUILD)/src/%.o: src/%.c Makefile | needs-build
	@mkdir -p $(@D)
	$(CC) $(SRC_FLAGS) $(OBJECT_FLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c Makefile | needs-build needs-check
	@mkdir -p $(@D)
	$(CC) $(TEST_FLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/shipped.c: src/package/embed.sh $(MAZES) $(wildcard src/mazes)
	@mkdir -p $(@D)
	$< $(MAZES) >$@

$(BUILD)/shipped.o: $(BUILD)/shipped.c src/ui/shipped.h | needs-build
	$(CC) $(SRC_FLAGS) $(WARNINGS) $(CFLAGS) -c -o $@ $<

$(BUILD)/meiro.h: src/package/join.sh $(LIB_HEADERS) Makefile
	@mkdir -p $(@D)
	$< $(VERSION) $(LIB_HEADERS) >$@

# The header's inline functions once more, as ordinary ones that other languages can call.
$(BUILD)/inline.c: $(BUILD)/meiro.h
	sed 's/^static inline //' $< >$@

$(BUILD)/inline.o: $(BUILD)/inline.c | needs-build
	$(CC) -std=c11 $(CPPFLAGS) $(LIB_FLAGS) $(CFLAGS) -c -o $@ $<

$(BUILD)/exports: src/package/functions.sh $(BUILD)/meiro.h
	$^ | sed '$(EXPORTS)' >$@

$(BUILD)/$(SHARED): $(LIB_OBJECTS) $(BUILD)/exports $(sort $(dir $(LIB_SOURCES)))
	$(CC) $(CFLAGS) $(SHARED_FLAGS) $(LDFLAGS) -o $@ $(LIB_OBJECTS) $(LIB_LIBS)

$(BUILD)/$(LINKER_NAME): $(BUILD)/$(SHARED)
	ln -sf $(SHARED) $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

# An archive depends on its folders too, so that it forgets a source file that has gone.
$(BUILD)/libmeiro.a: $(LIB_OBJECTS) $(sort $(dir $(LIB_SOURCES)))
$(BUILD)/all.a: $(call objects,$(filter-out src/cli/main.c,$(SOURCES))) $(BUILD)/shipped.o \
	$(sort $(dir $(SOURCES)))
$(BUILD)/support.a: $(call objects,$(wildcard tests/support/*.c)) tests/support
$(BUILD)/libmeiro.a $(BUILD)/all.a $(BUILD)/support.a:
	@rm -f $@
	$(AR) qcs $@ $(filter %.o,$^)

$(BUILD)/meiro: $(BUILD)/src/cli/main.o $(BUILD)/all.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SRC_LIBS)

$(TESTS) $(SSH_TESTS): %: %.o $(BUILD)/support.a $(BUILD)/all.a
$(BENCH): $(call objects,$(wildcard tests/bench/*.c)) $(BUILD)/support.a $(BUILD)/all.a
$(TESTS) $(SSH_TESTS) $(BENCH):
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TEST_LIBS)

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TEST_SOURCES))

# Testing

# A second make keeps going, so that every suite runs before a failure is reported.
check: $(TESTS) $(SCRIPT_TESTS)
check-ssh: $(SSH_TESTS)
check check-ssh: | all
	@$(MAKE) --no-print-directory --keep-going $(^:=.run)

%.run: % | all
	@MEIRO='$(abspath $(BUILD)/meiro)' CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' $<

bench: $(BENCH) | all
	@CC='$(CC)' CFLAGS='$(CFLAGS)' tests/bench/machine.sh
	@MEIRO='$(abspath $(BUILD)/meiro)' $< $(SECTIONS)

# A second make builds the program's code for libFuzzer. `make fuzz-bot` runs one target alone.
fuzz: $(FUZZ_RUNS)
$(FUZZ_RUNS): fuzz-%: | all
	@$(MAKE) --no-print-directory CC=clang BUILD=$(BUILD)/fuzz CFLAGS='$(FUZZ_FLAGS)' \
		$(BUILD)/fuzz/tests/fuzz/$*
	@MEIRO='$(abspath $(BUILD)/meiro)' tests/fuzz/seed.sh $* $(BUILD)/fuzz/$*
	$(BUILD)/fuzz/tests/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -timeout=25 \
		-artifact_prefix=$(BUILD)/fuzz/$*- $(BUILD)/fuzz/$*

$(FUZZERS): %: %.o $(BUILD)/tests/support/local_table.o $(BUILD)/all.a
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(SRC_LIBS)

$(BUILD)/tidy/%.ok: %.c $(HEADERS) .clang-tidy | needs-build needs-check needs-lint
	clang-tidy --quiet $< -- $(TEST_FLAGS)
	@mkdir -p $(@D) && touch $@

lint: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(SOURCES) $(TEST_SOURCES))
	clang-format --dry-run --Werror $(SOURCES) $(TEST_SOURCES) $(HEADERS)
	cd man && mandoc -Tlint $(notdir $(PAGES))
	shellcheck .ci/run src/package/meiro.bash $(wildcard src/*/*.sh tests/*/*.sh)
	$(MAKE) STRICT=1 CC=gcc BUILD=$(BUILD)/gcc
	$(MAKE) STRICT=1 CC=clang BUILD=$(BUILD)/clang

# Packaging

# Calls $(1) with the kind, source and destination of each installed file, a line each.
define each_installed
$(call $(1),program,$(BUILD)/meiro,$(bindir)/meiro)
$(call $(1),program,$(BUILD)/$(SHARED),$(libdir)/$(SHARED))
$(call $(1),link,$(SHARED),$(libdir)/$(SONAME))
$(call $(1),link,$(SONAME),$(libdir)/$(LINKER_NAME))
$(call $(1),data,$(BUILD)/libmeiro.a,$(libdir)/libmeiro.a)
$(call $(1),data,$(BUILD)/meiro.h,$(includedir)/meiro.h)
$(call $(1),data,src/package/meiro.pc,$(libdir)/pkgconfig/meiro.pc)
$(call $(1),data,src/package/meiro.bash,$(datadir)/bash-completion/completions/meiro)
$(call $(1),data,src/package/meiro.zsh,$(datadir)/zsh/site-functions/_meiro)
$(foreach page,$(PAGES),$(call $(1),data,$(page),$(mandir)/man$(subst .,,$(suffix $(page)))/$(notdir $(page)))
)
$(foreach name,$(FUNCTIONS),@$(call $(1),data,src/package/function.3,$(mandir)/man3/$(name).3)
)
endef
put = to="$(DESTDIR)$(3)"; umask 022; mkdir -p "$${to%/*}" && $(put_$(1)) $(2) "$$to"
put_program = $(INSTALL) -m 755
put_data = $(INSTALL) -m 644
put_link = ln -sf
remove = rm -f "$(DESTDIR)$(3)"

# A program finds the shared library by the run path in meiro.pc, which the system's folders omit.
RUN_PATH = $(if $(filter /lib% /usr/lib%,$(firstword $(libdir))),, -Wl,-rpath,"$${libdir}")

install: all
	$(call each_installed,put)
	sed -e 's|@VERSION@|$(VERSION)|' -e 's|@LIBDIR@|$(libdir)|' -e 's|@INCLUDEDIR@|$(includedir)|' \
		-e 's|@RUN_PATH@|$(RUN_PATH)|' src/package/meiro.pc >"$(DESTDIR)$(libdir)/pkgconfig/meiro.pc"

install-strip: install
	$(STRIP) "$(DESTDIR)$(bindir)/meiro"
	$(STRIP) -x "$(DESTDIR)$(libdir)/$(SHARED)"

uninstall:
	$(call each_installed,remove)

dist:
	src/package/dist.sh $(BUILD) meiro-$(VERSION)

clean:
	rm -rf $(BUILD)
