#!/bin/sh
# A build with more rows of kinds: the new ones work, and the frozen saves still open.
. tests/project/common.sh

added=$scratch/tests/quest/extra_kinds
frozen=$scratch/tests/frozen/test_version_1
quests=$scratch/tests/frozen/test_quests_1
quietly make -j2 BUILD="$scratch" CFLAGS=-O0 LDFLAGS= TESTS="$added $frozen $quests" \
    CPPFLAGS="-Itests -DQUEST_EXTRA_KINDS='\"quest/extra_kinds.def\"'" \
    "$added.run" "$frozen.run" "$quests.run"
echo "$0: passed"
