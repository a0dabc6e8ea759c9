#!/bin/sh
# Says what the benchmark runs on.
echo
echo "$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo | head -n 1), $(nproc) cores," \
	"$(uname -sm), load $(cut -d ' ' -f 1 /proc/loadavg), $(date +%F)"
${CC:-cc} --version | sed "s|\$|, $CFLAGS|;q"
dpkg-query -W libncursesw6 libsqlite3-0 nethack-console crawl python3-scipy 2>/dev/null | tr '\t' ' '
