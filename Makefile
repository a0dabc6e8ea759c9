BUILD ?= build
CFLAGS ?= -O2

MEIRO_CPPFLAGS := -std=c11 -Isrc $(shell pkg-config --cflags ncursesw sqlite3) \
	-U_XOPEN_SOURCE -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE
MEIRO_LIBS := $(shell pkg-config --libs ncursesw sqlite3) -lm
TEST_CPPFLAGS := -Itests $(shell pkg-config --cflags check vterm)
TEST_LIBS := $(shell pkg-config --libs check vterm)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla

SOURCES := $(wildcard src/*/*.c src/*/*/*.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c))

all: $(BUILD)/all.a $(if $(wildcard src/cli/main.c),$(BUILD)/meiro)

$(BUILD)/src/%.o: src/%.c
	@mkdir -p $(@D)
	$(CC) $(MEIRO_CPPFLAGS) $(if $(STRICT),$(WARNINGS) -Werror) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	$(CC) $(MEIRO_CPPFLAGS) $(TEST_CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/all.a: $(filter-out %/main.o,$(OBJECTS))
	@rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/support.a: $(SUPPORT)
	@rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/meiro: $(BUILD)/src/cli/main.o $(BUILD)/all.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(MEIRO_LIBS)

$(TESTS): %: %.o $(BUILD)/support.a $(BUILD)/all.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TEST_LIBS) $(MEIRO_LIBS)

check: $(TESTS:%=%.run)

%.run: % all
	@MEIRO=$(abspath $(BUILD)/meiro) $<

clean:
	rm -rf $(BUILD)

.PHONY: all check clean
-include $(OBJECTS:.o=.d) $(SUPPORT:.o=.d) $(TESTS:=.d)
