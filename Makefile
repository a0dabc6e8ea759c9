# make setup play    install what is missing, build, and play
# make check         run the tests; also check-ssh, lint, fuzz and bench
# make install       honours PREFIX and DESTDIR; also uninstall, dist and clean
#
# STRICT=1 makes warnings errors, and BUILD=dir builds elsewhere.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
FUZZ_SECONDS ?= 600
SYSTEM := $(shell uname)
ifeq ($(SYSTEM),Darwin)
SYSTEM_FLAGS := -Dst_mtim=st_mtimespec
PKG_CONFIG ?= pkg-config --with-path=$(shell brew --prefix)/opt/ncurses/lib/pkgconfig
else
LIB_FLAGS := -fPIC -fno-semantic-interposition
endif
PKG_CONFIG ?= pkg-config

# Linux shows all its interfaces with _GNU_SOURCE, and macOS and the BSDs without _XOPEN_SOURCE,
# which ncurses' flags may define. A 32-bit system needs the last two for large files and dates.
FEATURES := -U_XOPEN_SOURCE -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64

# These expand only as a recipe runs, so pkg-config is asked after `setup` has finished.
SRC_FLAGS = -std=c11 -Isrc $(shell $(PKG_CONFIG) --cflags ncursesw sqlite3 libpng) $(FEATURES) \
	$(SYSTEM_FLAGS) -DMEIRO_VERSION='"$(VERSION)"' $(CPPFLAGS)
SRC_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw sqlite3 libpng) -lm $(LDLIBS)
TEST_FLAGS = $(SRC_FLAGS) -Itests $(shell $(PKG_CONFIG) --cflags check vterm)
TEST_LIBS = $(shell $(PKG_CONFIG) --libs check vterm) -lutil $(SRC_LIBS)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla $(if $(STRICT),-Werror)

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))

SOURCES := $(wildcard src/*/*.c src/*/*/*.c)
LIB_SOURCES := $(filter src/core/% src/format/%,$(SOURCES))
LIB_HEADERS := $(patsubst %,src/core/%.h,error space orientation maze weight generate solve stats) \
	src/format/format.h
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

.PHONY: all setup play check check-ssh bench fuzz lint install uninstall dist clean \
	needs-build needs-check needs-lint $(FUZZ_RUNS)
.DELETE_ON_ERROR:
.SUFFIXES:
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# Building

all: $(BUILD)/meiro $(BUILD)/libmeiro.a $(BUILD)/meiro.h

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

$(BUILD)/meiro.h: src/package/join.sh $(LIB_HEADERS)
	@mkdir -p $(@D)
	$< $(LIB_HEADERS) >$@

# An archive depends on its folders too, so that it forgets a source file that has gone.
$(BUILD)/libmeiro.a: $(call objects,$(LIB_SOURCES)) src/core src/format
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

# Calls $(1) with the mode, source and destination of each installed file, a line each.
define each_installed
$(call $(1),755,$(BUILD)/meiro,$(BINDIR)/meiro)
$(call $(1),644,$(BUILD)/libmeiro.a,$(LIBDIR)/libmeiro.a)
$(call $(1),644,$(BUILD)/meiro.h,$(INCLUDEDIR)/meiro.h)
$(call $(1),644,src/package/meiro.pc,$(LIBDIR)/pkgconfig/meiro.pc)
$(call $(1),644,src/package/meiro.bash,$(DATADIR)/bash-completion/completions/meiro)
$(call $(1),644,src/package/meiro.zsh,$(DATADIR)/zsh/site-functions/_meiro)
$(foreach page,$(PAGES),$(call $(1),644,$(page),$(MANDIR)/man$(subst .,,$(suffix $(page)))/$(notdir $(page)))
)
endef
put = to="$(DESTDIR)$(3)"; umask 022; mkdir -p "$${to%/*}" && install -m $(1) $(2) "$$to"
remove = rm -f "$(DESTDIR)$(3)"

install: all
	$(call each_installed,put)
	sed -e 's|@VERSION@|$(VERSION)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
		src/package/meiro.pc >"$(DESTDIR)$(LIBDIR)/pkgconfig/meiro.pc"

uninstall:
	$(call each_installed,remove)

dist:
	rm -rf $(BUILD)/meiro-$(VERSION)
	mkdir -p $(BUILD)/meiro-$(VERSION)
	cp -R Makefile README COPYING src tests man .ci .clang-format .clang-tidy .shellcheckrc $(BUILD)/meiro-$(VERSION)
	tar -C $(BUILD) -czf $(BUILD)/meiro-$(VERSION).tar.gz meiro-$(VERSION)
	rm -rf $(BUILD)/meiro-$(VERSION)

clean:
	rm -rf $(BUILD)
